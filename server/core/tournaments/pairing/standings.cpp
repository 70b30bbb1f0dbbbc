#include "server/core/tournaments/pairing/standings.hpp"

#include <algorithm>
#include <array>
#include <iterator>
#include <set>
#include <tuple>
#include <utility>

#include "server/core/tournaments/pairing/lot.hpp"

namespace gomoku::pairing {
namespace {

using proto::RoundOutcome;
using proto::TournamentFormat;

std::array<RoundOutcome, 2> outcomes_of(const Board& board) {
    using enum proto::BoardResult;
    switch (board.result.value_or(Unknown)) {
        case FirstWins: return {RoundOutcome::Win, RoundOutcome::Loss};
        case SecondWins: return {RoundOutcome::Loss, RoundOutcome::Win};
        case Draw: return {RoundOutcome::Draw, RoundOutcome::Draw};
        case FirstForfeits: return {RoundOutcome::ForfeitLoss, RoundOutcome::ForfeitWin};
        case SecondForfeits: return {RoundOutcome::ForfeitWin, RoundOutcome::ForfeitLoss};
        case BothForfeit: return {RoundOutcome::ForfeitLoss, RoundOutcome::ForfeitLoss};
        case Unknown: break;
    }
    return {RoundOutcome::Playing, RoundOutcome::Playing};
}

double points_for(RoundOutcome outcome) {
    if (outcome == RoundOutcome::Win || outcome == RoundOutcome::ForfeitWin) return 1;
    return outcome == RoundOutcome::Draw ? 0.5 : 0;
}

/// The rows by entrant, with their cells and the plain points of each.
std::vector<Row> cross_table(const History& history) {
    const bool has_rounds = history.format != TournamentFormat::Arena;
    std::vector<Row> rows(history.entrants.size());
    for (int entrant = 0; Row & row : rows) {
        row.entrant = entrant++;
        if (!has_rounds) continue;
        row.cells.resize(history.round);
        for (int round = 0; Cell & cell : row.cells) cell.round = ++round;
    }
    for (int index = 0; index < std::ssize(history.boards); ++index) {
        const Board& board = history.boards[index];
        const auto outcomes = outcomes_of(board);
        for (const int side : {0, 1}) {
            Row& row = rows[board.players[side]];
            Cell& cell = has_rounds ? row.cells.at(board.round - 1) : row.cells.emplace_back();
            cell = {.round = has_rounds ? board.round : static_cast<int>(row.cells.size()),
                    .outcome = outcomes[side],
                    .opened = side == 0,
                    .board = index,
                    .opponent = board.players[1 - side],
                    .points = points_for(outcomes[side])};
            if (was_played(cell.outcome)) ++row.played;
        }
    }
    for (const Bye& bye : history.byes) {
        Cell& cell = rows[bye.player].cells.at(bye.round - 1);
        cell.outcome = RoundOutcome::Bye;
        cell.points = bye.points;
    }
    return rows;
}

/// A forfeit that is won is never doubled, and leaves the streak as it was.
void score_streaks(Row& row) {
    int wins_running = 0;
    for (Cell& cell : row.cells) {
        cell.points *= was_played(cell.outcome) && wins_running >= 2 ? 4 : 2;
        if (cell.outcome == RoundOutcome::ForfeitWin || cell.outcome == RoundOutcome::Playing) continue;
        wins_running = cell.outcome == RoundOutcome::Win ? wins_running + 1 : 0;
    }
    row.streak = wins_running >= 2;
}

bool left_early(const History& history, const Row& row) {
    using enum proto::EntrantStatus;
    const auto status = history.entrants[row.entrant].status;
    // An opponent's absence is not held against them.
    const auto came_to = std::ranges::count_if(row.cells, [](const Cell& cell) {
        return cell.opponent && cell.outcome != RoundOutcome::ForfeitLoss;
    });
    // At the end, a pause has turned out to be for good, and rounds that were never paired are not owed.
    if (history.finished) {
        const auto paired =
            std::ranges::count_if(row.cells, [](const Cell& cell) { return cell.opponent.has_value(); });
        return status != Active && 2 * came_to < paired;
    }
    const auto scheduled = (std::ssize(history.field) - 1) * (history.twice ? 2 : 1);
    return !is_still_in(status) && 2 * came_to < scheduled;
}

void annul_early_leavers(const History& history, std::vector<Row>& rows) {
    for (Row& row : rows) row.sidelined = left_early(history, row);
    for (Row& row : rows) {
        for (Cell& cell : row.cells) {
            cell.annulled = cell.opponent && (row.sidelined || rows[*cell.opponent].sidelined);
            if (cell.annulled) cell.points = 0;
        }
    }
}

bool never_came(const Row& row) {
    const auto count = [&](RoundOutcome outcome) {
        return std::ranges::count(row.cells, outcome, &Cell::outcome);
    };
    return row.played == 0 &&
           (count(RoundOutcome::ForfeitLoss) > 0 || count(RoundOutcome::Missed) == std::ssize(row.cells));
}

/// Whether the tie-breaks take a cell for a game against its opponent. A round robin's forfeits are such
/// games.
bool counts_as_a_game(const History& history, const Cell& cell) {
    if (history.format == TournamentFormat::Swiss) return was_played(cell.outcome);
    return cell.opponent && cell.outcome != RoundOutcome::Playing && !cell.annulled;
}

/// So that an opponent's leaving a Swiss costs nobody their tie-break, each round since counts as a draw.
double worth_as_opponent(const History& history, const Row& row) {
    double worth = row.score;
    if (history.format != TournamentFormat::Swiss) return worth;
    for (auto cell = row.cells.rbegin(); cell != row.cells.rend() && cell->outcome == RoundOutcome::Missed;
         ++cell) {
        worth += 0.5;
    }
    return worth;
}

void add_tie_breaks(const History& history, std::vector<Row>& rows) {
    std::vector<double> worth;
    worth.reserve(rows.size());
    for (const Row& row : rows) worth.push_back(worth_as_opponent(history, row));
    for (Row& row : rows) {
        for (Cell& cell : row.cells) {
            if (counts_as_a_game(history, cell)) {
                cell.buchholz = worth[*cell.opponent];
            } else if (cell.points > 0) {
                cell.buchholz = row.score;
            }
            cell.sonneborn_berger = cell.buchholz * cell.points;
            row.buchholz += cell.buchholz;
            row.sonneborn_berger += cell.sonneborn_berger;
        }
    }
}

/// Less is better.
auto merit_before_direct(const Row& row) {
    return std::tuple(row.sidelined, -row.score, -row.buchholz, -row.sonneborn_berger);
}

auto merit(const Row& row) {
    return std::pair(merit_before_direct(row), -row.direct.value_or(0));
}

void add_direct_results(const History& history, std::vector<Row>& rows) {
    std::set<decltype(merit_before_direct(Row{}))> ties_with_a_game;
    for (Row& row : rows) {
        for (const Cell& cell : row.cells) {
            if (!counts_as_a_game(history, cell)) continue;
            if (merit_before_direct(rows[*cell.opponent]) != merit_before_direct(row)) continue;
            row.direct = row.direct.value_or(0) + cell.points;
            ties_with_a_game.insert(merit_before_direct(row));
        }
    }
    for (Row& row : rows) {
        if (!row.direct && ties_with_a_game.contains(merit_before_direct(row))) row.direct = 0;
    }
}

Standings ranked(const History& history, std::vector<Row> rows) {
    std::ranges::sort(rows, {}, [&](const Row& row) {
        return std::tuple(merit(row), -history.entrants[row.entrant].rating, lot(history.seed, row.entrant));
    });
    std::vector<int> places(rows.size());
    for (int index = 0; index < std::ssize(rows); ++index) {
        const bool is_tied = index > 0 && merit(rows[index]) == merit(rows[index - 1]);
        rows[index].rank = is_tied ? rows[index - 1].rank : index + 1;
        places[rows[index].entrant] = index + 1;
    }
    return {std::move(rows), std::move(places)};
}

}  // namespace

Standings standings_of(const History& history) {
    const bool is_arena = history.format == TournamentFormat::Arena;
    std::vector<Row> rows = cross_table(history);
    if (history.format == TournamentFormat::RoundRobin) annul_early_leavers(history, rows);
    for (Row& row : rows) {
        if (is_arena) score_streaks(row);
        for (const Cell& cell : row.cells) row.score += cell.points;
        row.sidelined = row.sidelined || never_came(row) ||
                        history.entrants[row.entrant].status == proto::EntrantStatus::Removed;
    }
    if (!is_arena) {
        add_tie_breaks(history, rows);
        add_direct_results(history, rows);
    }
    return ranked(history, std::move(rows));
}

}  // namespace gomoku::pairing
