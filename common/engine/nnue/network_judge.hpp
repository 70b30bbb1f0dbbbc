#pragma once

#include "common/engine/board/move_list.hpp"
#include "common/engine/nnue/feature_map.hpp"

namespace gomoku::engine {

/// The network's opinion of a board that a search moves about on. It works only when it is asked, so
/// forced sequences cost it nothing until their end.
class NetworkJudge {
public:
    NetworkJudge(const Network& network, const PatternBoard& board,
                 const Kernels& kernels = usable_kernels().front());

    /// To be told of every stone that may still be on the board when the judge is next asked.
    void note_play(Cell cell) { line_.push_back(cell); }
    void note_undo() {
        if (opinions_.back().line_length == line_.size()) {
            opinions_.pop_back();
            features_.take_back();
        }
        line_.pop_back();
    }

    int evaluate() { return opinion().score; }

    /// Calls `take(cell, rating)` for each of the free `cells`. The ratings are as MoveRater's.
    template <typename Take>
    void rate(const CellSet& cells, Take take) {
        const Features focus = focus_of(opinion());
        std::array<Cell, max_points> listed;
        std::array<std::uint32_t, max_points> slots;
        std::array<std::int32_t, max_points> products;
        std::size_t count = 0;
        for (const Cell cell : cells) {
            listed[count] = cell;
            slots[count++] = features_.slot(cell);
        }
        kernels_.weigh(features_.pool(), {slots.data(), count}, focus, products.data());
        const std::int16_t* near_theirs = &near_their_last_[no_cell - board_.last_move()];
        const std::int16_t* near_own = &near_own_last_[no_cell - board_.move_before_last()];
        for (std::size_t i = 0; i < count; ++i) {
            const Cell cell = listed[i];
            take(cell, (products[i] >> Network::rating_shift) + near_theirs[cell] + near_own[cell]);
        }
    }

private:
    using Hidden = std::array<std::int16_t, hidden_count>;

    struct Opinion {
        Hidden hidden;
        int score;
        std::size_t line_length;
    };

    const Opinion& opinion() {
        if (opinions_.back().line_length != line_.size()) catch_up();
        return opinions_.back();
    }
    void catch_up();
    Opinion form_opinion() const;
    Features focus_of(const Opinion& opinion) const;

    const Network& network_;
    const Kernels& kernels_;
    const PatternBoard& board_;
    FeatureMap features_;
    Knowledge::Ordering::ByStep near_their_last_;
    Knowledge::Ordering::ByStep near_own_last_;
    std::vector<Cell> line_;
    std::vector<Opinion> opinions_;  ///< Of the start, and of each position on the line that was asked about.
};

}  // namespace gomoku::engine
