#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "proto/messages.hpp"
#include "tests/sim/history.hpp"

namespace gomoku::sim {

enum class Fault : std::uint8_t {
    DroppedLink,
    Stall,
    DateForward,
    DateBack,
    SlowSync,
    SlowRead,
    FailedRead,
    FailedWrite,
    FailedSync,
    FailedSyncThenCrash,
    CrashBeforeCommit,
    CrashDuringCommit,
    CrashAfterCommit,
    LongDowntime,
};

inline constexpr auto fault_names = std::to_array<std::string_view>(
    {"dropped links", "stalls", "dates set forward", "dates set back", "slow syncs", "slow reads",
     "failed reads", "failed writes", "failed syncs", "failed syncs followed by a crash",
     "crashes before a commit", "crashes during a commit", "crashes between a commit and its replies",
     "long downtimes"});

inline constexpr std::size_t request_kinds = std::variant_size_v<proto::RequestBody>;

/// What runs have met. A fault counts only once it has struck.
struct Tally {
    void count(Fault fault) { ++faults[static_cast<std::size_t>(fault)]; }
    /// The history must not hold the write yet.
    void count(const server::Write& write, const History& history);
    std::int64_t all_faults() const;
    /// Names all that a fair run should have met, and these have not.
    std::vector<std::string> gaps() const;
    std::string report() const;

    std::int64_t worlds = 0;
    std::int64_t steps = 0;
    std::int64_t commits = 0;
    std::array<std::int64_t, fault_names.size()> faults{};
    std::int64_t power_cuts = 0;  ///< Among the crashes.

    /// By the index of the request's kind.
    std::array<std::int64_t, request_kinds> requests{};
    std::array<std::int64_t, request_kinds> successes{};
    std::int64_t resent_moves = 0;
    std::int64_t views_compared = 0;

    std::int64_t actions = 0;
    std::int64_t games_started = 0;
    std::int64_t rated_games = 0;
    std::array<std::int64_t, wire_names(proto::Reason{}).size()> endings{};
    std::int64_t slow_games = 0;
    std::int64_t slow_deadlines = 0;  ///< That fell.

    std::int64_t tournaments = 0;  ///< That started.
    /// By format: those that ran to their last round or their time.
    std::array<std::int64_t, wire_names(proto::TournamentFormat{}).size()> completed{};
    std::int64_t rounds = 0;
    std::int64_t tournament_games = 0;
    std::int64_t late_entries = 0;
    std::int64_t no_shows = 0;
    std::int64_t corrections = 0;
    std::int64_t crashes_in_tournaments = 0;
};

}  // namespace gomoku::sim
