#include "server/core/tournaments/live_tournament.hpp"

namespace gomoku::server {

const ScoreTable& LiveTournament::table(Time now) {
    return scores && now < next_scoring_at ? *scores : exact_table(now);
}

const ScoreTable& LiveTournament::exact_table(Time now) {
    if (!table_is_behind()) return *scores;
    scores = std::make_shared<const ScoreTable>(tournament);
    scores_revision = revision;

    // The wait grows as the work does, so that scoring takes about a hundredth of the thread at any size.
    constexpr int rows_scored_freely = 512;
    constexpr int rows_in_a_millisecond = 32;
    const auto rows = std::ssize(tournament.entrants()) + std::ssize(tournament.pairings());
    next_scoring_at = rows <= rows_scored_freely ? now : now + Millis{rows / rows_in_a_millisecond};
    return *scores;
}

}  // namespace gomoku::server
