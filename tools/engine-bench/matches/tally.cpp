#include "tools/engine-bench/matches/tally.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace gomoku::bench {
namespace {

double elo_of(double score) {
    const double bounded = std::clamp(score, 0.0, 1.0);
    return 400 * std::log10(bounded / (1 - bounded));
}

double score_of(double elo) {
    return 1 / (1 + std::pow(10, -elo / 400));
}

}  // namespace

void Tally::add_pair(int first, int second) {
    ++games_[first];
    ++games_[second];
    ++pairs_[first + second];
}

double Tally::score() const {
    return (games_[1] + 2.0 * games_[2]) / (4 * pairs());
}

/// Of one pair's score. One imagined pair at an extreme keeps a short or one-sided run from looking certain.
double Tally::variance() const {
    double sum = 0.25;
    for (int half_points = 0; half_points <= 4; ++half_points) {
        sum += pairs_[half_points] * std::pow(half_points / 4.0 - score(), 2);
    }
    return sum / pairs();
}

double Tally::log_likelihood_ratio(double elo0, double elo1) const {
    const double low = score_of(elo0);
    const double high = score_of(elo1);
    return pairs() * (high - low) * (2 * score() - low - high) / (2 * variance());
}

std::optional<bool> Tally::verdict(double elo0, double elo1) const {
    const double ratio = log_likelihood_ratio(elo0, elo1);
    if (std::abs(ratio) < std::log(0.95 / 0.05)) return std::nullopt;
    return ratio > 0;
}

std::string Tally::conclusion(double elo0, double elo1) const {
    const std::optional<bool> higher = verdict(elo0, elo1);
    if (!higher) return "the sequential test is undecided";
    return fmt::format("the sequential test accepts Elo {:+.0f}", *higher ? elo1 : elo0);
}

std::string Tally::summary() const {
    const double margin = 1.96 * std::sqrt(variance() / pairs());
    return fmt::format("+{} -{} ={}  {:.1f}%  Elo {:+.0f} ({:+.0f} to {:+.0f})", games_[2], games_[0],
                       games_[1], 100 * score(), elo_of(score()), elo_of(score() - margin),
                       elo_of(score() + margin));
}

}  // namespace gomoku::bench
