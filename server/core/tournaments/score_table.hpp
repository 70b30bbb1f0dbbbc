#pragma once

#include <vector>

#include "server/core/tournaments/pairing/standings.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace gomoku::server {

pairing::History history_of(const Tournament& tournament);

/// A tournament's standings at one moment.
struct ScoreTable {
    explicit ScoreTable(const Tournament& tournament);

    /// Null for an entrant who is not in the table, or who entered since.
    const pairing::Row* row_of(int number) const;

    pairing::History history;
    pairing::Standings standings;
    std::vector<int> pairing_ids;  ///< Of the history's boards, which leave out the byes.
};

}  // namespace gomoku::server
