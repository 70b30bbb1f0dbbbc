#pragma once

#include "common/engine/eval/table_judge.hpp"
#include "common/engine/nnue/network_judge.hpp"

namespace gomoku::engine {

/// Scores a search's positions and rates its moves: by a network if there is one, else by the fitted tables.
/// It works only when it is asked, so forced sequences cost it nothing until their end.
class Judge {
public:
    Judge(PatternBoard& board, const Network* network, const Kernels& kernels = usable_kernels().front())
        : board_(board) {
        if (network) {
            network_.emplace(*network, board, kernels);
        } else {
            tables_.emplace(board);
        }
    }

    /// Every stone that may still be on the board when the judge is next asked must be played through it.
    void play(Cell cell) {
        board_.play(cell);
        line_.push_back(cell);
    }

    void undo() {
        board_.undo();
        if (judged_lengths_.back() == line_.size()) {
            judged_lengths_.pop_back();
            network_ ? network_->take_back() : tables_->take_back();
        }
        line_.pop_back();
    }

    int evaluate() {
        catch_up();
        return network_ ? network_->evaluate() : tables_->evaluate();
    }

    /// Calls `take(cell, rating)` for each of the free `cells`.
    template <typename Take>
    void rate(const CellSet& cells, Take take) {
        catch_up();
        network_ ? network_->rate(cells, take) : tables_->rate(cells, take);
    }

private:
    void catch_up() {
        const auto stones = std::span(line_).subspan(judged_lengths_.back());
        if (stones.empty()) return;
        network_ ? network_->add(stones) : tables_->add(stones);
        judged_lengths_.push_back(line_.size());
    }

    PatternBoard& board_;
    std::optional<NetworkJudge> network_;
    std::optional<TableJudge> tables_;
    std::vector<Cell> line_;
    std::vector<std::size_t> judged_lengths_{0};  ///< Where on the line it has been asked.
};

}  // namespace gomoku::engine
