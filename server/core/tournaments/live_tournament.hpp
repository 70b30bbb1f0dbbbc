#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/core/journal.hpp"
#include "server/core/tournaments/score_table.hpp"

namespace gomoku::server {

/// What an arena knows of where an entrant is.
struct Attendance {
    bool has_followed = false;  ///< Then their client follows for as long as they look.
    Time seen_at;
    Time free_from;  ///< The end of the rest after their latest game.
};

/// A tournament in memory: its stored state, and all that a restart forgets.
struct LiveTournament {
    explicit LiveTournament(StoredTournament stored) : tournament(std::move(stored)) {}

    /// Up to date for a small tournament. That of a large one is worked out only so often.
    const ScoreTable& table(Time now);
    const ScoreTable& exact_table(Time now);
    bool table_is_behind() const { return !scores || scores_revision != revision; }

    Tournament tournament;
    std::uint64_t revision = 0;  ///< Counts the changes.
    std::uint64_t rollbacks = 0;
    Journal::StageNumber last_write_stage = 0;
    Time used_at;

    std::optional<ScoreTable> scores;
    std::uint64_t scores_revision = 0;
    Time next_scoring_at;

    std::optional<Time> wake_at;
    bool is_being_paired = false;
    int outdated_pairings = 0;  ///< Of the next round, so far.

    std::unordered_map<std::string, Attendance> attendance;  ///< By player's id.
    Time next_matching_at;
    Time next_roll_call_at;
    std::size_t waiting_told = 0;
};

}  // namespace gomoku::server
