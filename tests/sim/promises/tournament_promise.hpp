#pragma once

#include <set>

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// No round is paired twice, and no pair meets more often than its format allows. Each board gets one game,
/// or a result without one, and has its game's result unless that was corrected. A round ends in the very
/// commit that gives its last board a result, and a tournament that is left alone finishes.
class TournamentPromise final : public Promise {
public:
    explicit TournamentPromise(const Evidence& evidence) : Promise("tournaments", evidence) {}

    void on_write(const server::Write& write) override;
    void after_batch() override;
    void on_left_alone(Wait wait) override;
    void read_back(server::Archive& archive, bool everything) override;

private:
    void check_head(const server::TournamentHead& after);
    void check_entrant(const server::write::EntrantChange& change);
    void check_new_pairing(const TournamentHistory& tournament, const server::Pairing& pairing) const;
    void check_changed_pairing(const TournamentHistory& tournament, int id,
                               const server::Pairing& after) const;
    void check_arena_pairing(const TournamentHistory& arena, const server::Pairing& pairing) const;
    void check_not_kept_waiting(const TournamentHistory& tournament) const;
    void check_board(const TournamentHistory& tournament, int id) const;
    void check_progress(const TournamentHistory& tournament) const;

    std::map<std::pair<std::string, int>, std::string> rooms_;  ///< By tournament and board.
    std::map<std::string, Millis> changed_at_;                  ///< In served time.
    std::set<std::string> unread_;

    // These are of the batch that is being stored.
    std::set<std::string> changed_;
    std::set<std::string> with_a_new_round_;
    std::set<std::string> no_shows_;  ///< Players' ids, as is the next.
    std::set<std::string> forfeiters_;
};

}  // namespace gomoku::sim
