#pragma once

#include "common/engine/board/move_list.hpp"
#include "common/engine/nnue/feature_map.hpp"

namespace gomoku::engine {

/// Turns Black's and White's halves into the mover's and the waiter's, or back.
template <typename Channels>
Channels as_seen_by(Colour mover, const Channels& channels) {
    constexpr int half = channel_count / 2;
    const int own = index_of(mover) * half;
    Channels seen;
    std::copy_n(&channels[own], half, &seen[0]);
    std::copy_n(&channels[half - own], half, &seen[half]);
    return seen;
}

/// The network's opinion of a board that a search moves about on.
class NetworkJudge {
public:
    NetworkJudge(const Network& network, const PatternBoard& board,
                 const Kernels& kernels = usable_kernels().front());

    /// Catches up with the `stones` that the board has gained.
    void add(std::span<const Cell> stones);
    /// Undoes the last add().
    void take_back() {
        opinions_.pop_back();
        features_.take_back();
    }

    int evaluate() const { return opinions_.back().score; }

    /// Calls `take(cell, rating)` for each of the free `cells`. The ratings are as MoveRater's.
    template <typename Take>
    void rate(const CellSet& cells, Take take) const {
        const Features focus = focus_of(opinions_.back());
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
    };

    Opinion form_opinion() const;
    Features focus_of(const Opinion& opinion) const;

    const Network& network_;
    const Kernels& kernels_;
    const PatternBoard& board_;
    FeatureMap features_;
    Knowledge::Ordering::ByStep near_their_last_;
    Knowledge::Ordering::ByStep near_own_last_;
    std::vector<Opinion> opinions_;  ///< Of the start, and after each add().
};

}  // namespace gomoku::engine
