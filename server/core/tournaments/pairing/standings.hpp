#pragma once

#include <optional>
#include <vector>

#include "server/core/tournaments/pairing/history.hpp"

namespace gomoku::pairing {

/// Whether it was decided at the board.
constexpr bool was_played(proto::RoundOutcome outcome) {
    using enum proto::RoundOutcome;
    return outcome == Win || outcome == Draw || outcome == Loss;
}

/// One round of one entrant.
struct Cell {
    int round = 0;  ///< In an arena, the number of the entrant's game.
    proto::RoundOutcome outcome = proto::RoundOutcome::Missed;
    bool opened = false;
    bool annulled = false;        ///< It adds nothing, as one of the two left a round robin early.
    std::optional<int> board;     ///< An index into the history's boards.
    std::optional<int> opponent;  ///< An entrant.
    double points = 0;
    double buchholz = 0;  ///< This round's terms of the two sums.
    double sonneborn_berger = 0;
};

struct Row {
    int entrant = 0;
    int rank = 1;  ///< Shared by those whom no tie-break parts.
    double score = 0;
    int played = 0;       ///< Games that ended at the board, and not by forfeit.
    double buchholz = 0;  ///< An arena has no tie-breaks.
    double sonneborn_berger = 0;
    std::optional<double> direct;  ///< Points among those who are still tied, if any of them have met.
    bool streak = false;           ///< In an arena: the next game counts double.
    bool sidelined = false;   ///< Ranked last: they never came, were removed or left a round robin early.
    std::vector<Cell> cells;  ///< One for each round so far, or for each game of an arena.
};

struct Standings {
    std::vector<Row> rows;    ///< The leader first.
    std::vector<int> places;  ///< By entrant, from 1.

    const Row& of(int entrant) const { return rows[places[entrant] - 1]; }
};

/// By the rules in docs/tournaments.md. The work is in proportion to the cells.
Standings standings_of(const History& history);

}  // namespace gomoku::pairing
