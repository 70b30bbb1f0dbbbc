#include "common/engine/search/tactics.hpp"

#include <cstdlib>

namespace gomoku::engine {
namespace {

/// The stones that bring the waiter's threat on `cell` below what it is.
CellSet spoilers(const PatternBoard& board, Cell cell) {
    const Colour attacker = board.waiter();
    const Threat threat = board.threat(cell, attacker);
    CellSet cells;
    cells.add(cell);
    for (int direction = 0; direction < direction_count; ++direction) {
        if (board.sharp_shape(cell, direction, attacker) == Shape::Dead) continue;
        board.lines().for_each_change(cell, direction, attacker, board.mover(), [&](Cell stone, Shape left) {
            if (board.threat_with(cell, attacker, direction, left) < threat) cells.add(stone);
        });
    }
    return cells;
}

/// Where the four that `attacker` can make on `cell` would have to be blocked.
Cell block_of_four(const PatternBoard& board, Cell cell, Colour attacker) {
    int direction = 0;
    while (board.sharp_shape(cell, direction, attacker) != Shape::Four) ++direction;
    Cell block = no_cell;
    board.lines().for_each_change(cell, direction, attacker, attacker, [&](Cell stone, Shape made) {
        if (made == Shape::Five) block = stone;
    });
    return block;
}

/// Adds the stones after which the mover's stone on `block` would make a four.
void add_counter_preparations(const PatternBoard& board, Cell block, CellSet& cells) {
    const Colour mover = board.mover();
    for (int direction = 0; direction < direction_count; ++direction) {
        if (board.lines().shape(block, direction, mover) < Shape::Three) continue;
        board.lines().for_each_change(block, direction, mover, mover, [&](Cell stone, Shape made) {
            if (made >= Shape::Four) cells.add(stone);
        });
    }
}

bool has_winning_four_three(const PatternBoard& board) {
    for (const Cell cell : board.four_cells(board.mover())) {
        if (board.threat(cell, board.mover()) != Threat::FourThree) continue;
        if (board.threat(block_of_four(board, cell, board.mover()), board.waiter()) < Threat::Four)
            return true;
    }
    return false;
}

Cell legal_open_four(const PatternBoard& board) {
    const Colour mover = board.mover();
    for (const Cell cell : board.four_cells(mover)) {
        if (board.threat(cell, mover) == Threat::OpenFour && !board.is_forbidden(cell, mover)) return cell;
    }
    return no_cell;
}

void narrow(std::optional<CellSet>& cells, const CellSet& allowed) {
    if (cells) {
        *cells &= allowed;
    } else {
        cells = allowed;
    }
}

int continue_fours(PatternBoard& board, Cell last_four, int& budget);

int plies_after_four(PatternBoard& board, Cell four, int& budget) {
    if (budget <= 0 || board.is_forbidden(four, board.mover())) return 0;
    budget -= 2;
    board.play(four);
    int longest = 3;
    for (const Cell block : blocks_of_five(board)) {
        board.play(block);
        const int rest = continue_fours(board, four, budget);
        board.undo();
        longest = rest == 0 ? 0 : std::max(longest, rest + 2);
        if (longest == 0) break;
    }
    board.undo();
    return longest;
}

int continue_fours(PatternBoard& board, Cell last_four, int& budget) {
    const Colour mover = board.mover();
    if (const int plies = plies_to_plain_win(board)) return plies;
    if (board.threats(board.waiter()).has(Threat::Five)) {
        const Blocks blocks = blocks_of_five(board);
        if (blocks.count == 0 || board.threat(blocks.cells[0], mover) < Threat::Four) return 0;
        return plies_after_four(board, blocks.cells[0], budget);
    }
    if (!board.threats(mover).has_at_least(Threat::Four)) return 0;
    // A bare four leads nowhere, unless its block may be forbidden.
    const bool any_four = board.knowledge().restricts(board.waiter());
    for (const Cell cell : board.four_cells(mover)) {
        if (last_four != no_cell && !share_a_five(cell, last_four)) continue;
        if (!any_four && board.facts(cell, mover).threat == Threat::Four) continue;
        if (const int plies = plies_after_four(board, cell, budget)) return plies;
    }
    return 0;
}

}  // namespace

Cell find_threat(const PatternBoard& board, Colour colour, Threat threat) {
    for (const Cell cell : board.four_cells(colour)) {
        if (board.threat(cell, colour) == threat) return cell;
    }
    return no_cell;
}

int plies_to_plain_win(const PatternBoard& board) {
    const ThreatCounts own = board.threats(board.mover());
    const ThreatCounts theirs = board.threats(board.waiter());
    if (own.has(Threat::Five)) return 1;
    if (theirs.has(Threat::Five)) return 0;
    if (own.has(Threat::OpenFour)) {
        if (!board.knowledge().restricts(board.mover()) || legal_open_four(board) != no_cell) return 3;
    }
    if (!board.knowledge().threats_are_plain(board.mover())) return 0;
    if (own.has(Threat::FourThree) && has_winning_four_three(board)) return 5;
    return own.has(Threat::DoubleThree) && !theirs.has_at_least(Threat::Four) ? 5 : 0;
}

bool share_a_five(Cell first, Cell second) {
    const Point offset = point_of(first) - point_of(second);
    const int across = std::abs(offset.column);
    const int along = std::abs(offset.row);
    return std::max(across, along) <= 4 && (across == 0 || along == 0 || across == along);
}

Cell plain_winning_move(const PatternBoard& board) {
    const bool five = board.threats(board.mover()).has(Threat::Five);
    return five ? find_threat(board, board.mover(), Threat::Five) : legal_open_four(board);
}

Blocks blocks_of_five(const PatternBoard& board) {
    const Colour attacker = board.waiter();
    Blocks blocks;
    if (!board.knowledge().rules.blocked_line_fails) {
        if (board.threats(attacker).count(Threat::Five) > 1) return blocks;
        const Cell cell = find_threat(board, attacker, Threat::Five);
        if (!board.is_forbidden(cell, board.mover())) blocks.cells[blocks.count++] = cell;
        return blocks;
    }
    std::optional<CellSet> cells;
    for (const Cell cell : board.four_cells(attacker)) {
        if (board.threat(cell, attacker) == Threat::Five) narrow(cells, spoilers(board, cell));
    }
    for (const Cell cell : *cells) blocks.cells[blocks.count++] = cell;
    return blocks;
}

std::optional<CellSet> defences(const PatternBoard& board) {
    const Colour attacker = board.waiter();
    std::optional<CellSet> cells;
    if (!board.threats(attacker).has_at_least(Threat::FourThree)) return cells;
    for (const Cell cell : board.four_cells(attacker)) {
        const Threat threat = board.threat(cell, attacker);
        if (threat == Threat::OpenFour && !board.is_forbidden(cell, attacker)) {
            narrow(cells, spoilers(board, cell));
        } else if (threat == Threat::FourThree && board.knowledge().threats_are_plain(attacker)) {
            const Cell block = block_of_four(board, cell, attacker);
            if (board.facts(block, board.mover()).best >= Shape::Four) continue;
            CellSet answers = spoilers(board, cell);
            add_counter_preparations(board, block, answers);
            narrow(cells, answers);
        }
    }
    if (cells) *cells |= board.four_cells(board.mover());
    return cells;
}

int plies_to_win_by_fours(PatternBoard& board, int& budget) {
    return continue_fours(board, no_cell, budget);
}

}  // namespace gomoku::engine
