#include "common/engine/search/prover.hpp"

#include "common/engine/board/move_list.hpp"
#include "common/engine/search/tactics.hpp"

namespace gomoku::engine {

CellSet threat_candidates(const PatternBoard& board) {
    CellSet cells;
    if (board.threats(board.waiter()).has(Threat::Five)) {
        for (const Cell block : blocks_of_five(board)) cells.add(block);
        return cells;
    }
    const std::optional<CellSet> forced = defences(board);
    for (const Cell cell : forced ? *forced : board.cells_near_stones()) {
        const bool builds = forced || board.facts(cell, board.mover()).best >= Shape::NarrowOpenTwo;
        if (builds && !board.is_forbidden(cell, board.mover())) cells.add(cell);
    }
    return cells;
}

void Prover::play(Cell cell) {
    board_.play(cell);
    budget_.count(1);
}

Cell Prover::win_at_hand() const {
    const int plies = plies_to_plain_win(board_);
    return plies == 1 || plies == 3 ? plain_winning_move(board_) : no_cell;
}

template <typename Continue>
bool Prover::four_wins(Cell four, Continue goes_on) {
    if (budget_.spent() || board_.is_forbidden(four, board_.mover())) return false;
    play(four);
    bool wins = !board_.threats(board_.mover()).has(Threat::Five);
    for (const Cell block : blocks_of_five(board_)) {
        if (!wins) break;
        play(block);
        wins = goes_on(four);
        board_.undo();
    }
    board_.undo();
    return wins;
}

template <typename Continue>
Cell Prover::first_winning_four(Cell linked_to, Threat least, Continue goes_on) {
    const Colour mover = board_.mover();
    if (board_.threats(board_.waiter()).has(Threat::Five)) {
        for (const Cell block : blocks_of_five(board_)) {
            if (board_.threat(block, mover) >= Threat::Four && four_wins(block, goes_on)) return block;
        }
        return no_cell;
    }
    const ThreatCounts threats = board_.exact_threats(mover);
    for (const Threat threat : {Threat::FourThree, Threat::FourPlus, Threat::Four}) {
        if (threat < least || !threats.has(threat)) continue;
        for (const Cell cell : board_.four_cells(mover)) {
            if (board_.facts(cell, mover).threat != threat) continue;
            if ((linked_to == no_cell || share_a_five(cell, linked_to)) && four_wins(cell, goes_on))
                return cell;
        }
    }
    return no_cell;
}

template <typename Find>
Cell Prover::remembered(std::uint64_t kind, int depth, Find find) {
    if (const auto win = wins_.find(board_.hash()); win != wins_.end()) return win->second;
    const std::uint64_t key = board_.hash() ^ mixed(kind);
    if (const auto failure = failures_.find(key); failure && failure->depth >= depth) {
        if (failure->depth != any_length) ++cutoffs_;
        return no_cell;
    }
    const std::int64_t cutoffs_before = cutoffs_;
    const Cell move = find();
    if (move == no_cell) {
        failures_.store(key, {.depth = cutoffs_ == cutoffs_before ? any_length : depth});
        return no_cell;
    }
    return remember_win(move) ? move : no_cell;
}

bool Prover::remember_win(Cell move) {
    if (wins_.size() == max_remembered_wins) return false;
    wins_.emplace(board_.hash(), move);
    return true;
}

Cell Prover::fours_after(Cell defence) {
    play(defence);
    const Cell move = win_by_linked_fours();
    board_.undo();
    return move;
}

Cell Prover::linked_fours(Cell last, int length) {
    if (const Cell move = win_at_hand(); move != no_cell || length == 0) return move;
    const Threat least = board_.knowledge().restricts(board_.waiter()) ? Threat::Four : Threat::FourPlus;
    return first_winning_four(last, least,
                              [&](Cell four) { return linked_fours(four, length - 1) != no_cell; });
}

Cell Prover::win_by_fours(int length) {
    if (const Cell move = win_at_hand(); move != no_cell) return move;
    if (!board_.threats(board_.mover()).has_at_least(Threat::Four)) return no_cell;
    if (length == 0) {
        ++cutoffs_;
        return no_cell;
    }
    return remembered(1, length, [&] {
        return first_winning_four(no_cell, Threat::Four,
                                  [&](Cell) { return win_by_fours(length - 1) != no_cell; });
    });
}

Cell Prover::win_by_threats(int effort) {
    if (const Cell move = win_by_linked_fours(); move != no_cell) return move;
    return remembered(2, effort, [&] { return first_winning_threat(effort); });
}

Cell Prover::first_winning_threat(int effort) {
    if (board_.threats(board_.waiter()).has(Threat::Five)) {
        for (const Cell block : blocks_of_five(board_)) {
            if (threat_wins(block, effort)) return block;
        }
        return no_cell;
    }
    const MoveRater rate(board_);
    MoveList moves;
    for (const Cell cell : threat_candidates(board_)) moves.add(cell, rate(cell));
    for (unsigned rank = 0; !moves.empty() && !budget_.spent(); ++rank) {
        const int cost = 1 + static_cast<int>(std::bit_width(rank / 3));
        if (cost > effort) {
            ++cutoffs_;
            break;
        }
        const Cell cell = moves.take_best().cell;
        if (threat_wins(cell, effort - cost)) return cell;
    }
    return no_cell;
}

bool Prover::threat_wins(Cell cell, int effort) {
    play(cell);
    const bool wins = every_defence_fails(effort);
    board_.undo();
    return wins;
}

bool Prover::every_defence_fails(int effort) {
    if (board_.full() || budget_.spent() || plies_to_plain_win(board_) == 1) return false;
    const auto fails = [&](Cell defence) {
        play(defence);
        const bool lost = win_by_threats(effort) != no_cell;
        board_.undo();
        return lost;
    };
    if (board_.threats(board_.waiter()).has(Threat::Five))
        return std::ranges::all_of(blocks_of_five(board_), fails);
    // A move that would not win against a pass is no threat.
    if (fours_after(no_cell) == no_cell) return false;

    const MoveRater rate(board_);
    MoveList moves;
    for (const Cell cell : board_.free_cells()) {
        if (!board_.is_forbidden(cell, board_.mover())) moves.add(cell, rate(cell));
    }
    while (!moves.empty()) {
        if (!fails(moves.take_best().cell)) return false;
    }
    return true;
}

Cell Prover::proved_move() {
    if (const Cell move = win_at_hand(); move != no_cell) return move;
    if (const auto win = wins_.find(board_.hash()); win != wins_.end()) return win->second;
    for (int length = 1; length <= max_linked_fours; ++length) {
        if (const Cell move = linked_fours(no_cell, length); move != no_cell) return move;
    }
    return no_cell;
}

}  // namespace gomoku::engine
