#pragma once

#include <algorithm>
#include <array>

#include "common/engine/board/cell.hpp"
#include "common/engine/search/tuning.hpp"

namespace gomoku::engine {

/// How far the judge has lately been from what searches then found, by the moves that led there. What it
/// overlooks in one corner of the board, it overlooks in every line that passes through that corner.
class Corrections {
public:
    /// The last three moves, the latest first.
    using Recent = std::array<Cell, 3>;

    int of(Colour mover, const Recent& recent, const Tuning& tuning) const {
        const auto [pair, last, before_last, theirs] = places(recent);
        const auto& errors = errors_[index_of(mover)];
        return (errors[pair] * tuning.pair_correction +
                (errors[last] + errors[theirs]) * tuning.last_move_correction +
                errors[before_last] * tuning.own_move_correction) /
               256;
    }

    /// A search of `depth` has found a score that is `error` above the corrected one.
    void learn(Colour mover, const Recent& recent, int depth, int error) {
        const int step =
            std::clamp(std::clamp(error, -600, 600) * depth / (8 * ply_depth), -limit / 4, limit / 4);
        for (const int place : places(recent)) {
            std::int16_t& known = errors_[index_of(mover)][place];
            known = static_cast<std::int16_t>(known + step - known * std::abs(step) / limit);
        }
    }

private:
    static constexpr int limit = 1024;
    static constexpr int pair_bits = 12;
    static constexpr int pair_count = 1 << pair_bits;
    static constexpr int single_count = no_cell + 1;

    /// For the last two moves together, each of them alone, and the opponent's last two together.
    static std::array<int, 4> places(const Recent& recent) {
        const auto paired = [&](Cell earlier) {
            return static_cast<int>(static_cast<std::uint32_t>(recent[0] << cell_bits | earlier) *
                                        2654435761U >>
                                    (32 - pair_bits));
        };
        return {paired(recent[1]), 2 * pair_count + recent[0], 2 * pair_count + single_count + recent[1],
                pair_count + paired(recent[2])};
    }

    std::array<std::array<std::int16_t, 2 * (pair_count + single_count)>, 2> errors_{};
};

}  // namespace gomoku::engine
