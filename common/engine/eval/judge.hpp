#pragma once

#include "common/engine/nnue/network_judge.hpp"

namespace gomoku::engine {

/// Scores a search's positions and rates its moves: by a network if there is one, else by the fitted tables.
class Judge {
public:
    Judge(PatternBoard& board, const Network* network) : board_(board) {
        if (network) network_.emplace(*network, board);
    }

    void play(Cell cell) {
        board_.play(cell);
        if (network_) network_->note_play(cell);
    }

    void undo() {
        board_.undo();
        if (network_) network_->note_undo();
    }

    int evaluate() { return network_ ? network_->evaluate() : board_.evaluate(); }

    /// Calls `take(cell, rating)` for each of the free `cells`.
    template <typename Take>
    void rate(const CellSet& cells, Take take) {
        if (network_) return network_->rate(cells, take);
        const MoveRater rater(board_);
        for (const Cell cell : cells) take(cell, rater(cell));
    }

private:
    PatternBoard& board_;
    std::optional<NetworkJudge> network_;
};

}  // namespace gomoku::engine
