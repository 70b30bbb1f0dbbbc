#pragma once

#include <array>
#include <optional>
#include <string>

namespace gomoku::bench {

/// The first player's results. The statistics go by pairs of games, since a pair shares its opening.
class Tally {
public:
    /// Each game scores 0, 1 or 2 half-points.
    void add_pair(int first, int second);

    int pairs() const { return (games_[0] + games_[1] + games_[2]) / 2; }
    double score() const;
    /// The log-likelihood ratio of being `elo1` stronger against being `elo0` stronger.
    double log_likelihood_ratio(double elo0, double elo1) const;
    /// Whether `elo1` holds rather than `elo0`, once the games tell with 5% errors either way.
    std::optional<bool> verdict(double elo0, double elo1) const;
    /// The verdict in words.
    std::string conclusion(double elo0, double elo1) const;
    /// Wins, losses, draws, the score, and Elo with its 95% interval.
    std::string summary() const;

private:
    double variance() const;

    std::array<int, 3> games_{};
    std::array<int, 5> pairs_{};
};

}  // namespace gomoku::bench
