#pragma once

#include <array>
#include <cstdint>

#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {

/// What each fault of a pairing costs. Each outweighs many of those after it.
namespace cost {
inline constexpr std::int64_t three_running = std::int64_t{1} << 44;
inline constexpr std::int64_t lopsided = std::int64_t{1}
                                         << 38;  ///< One side three times more than the other.
inline constexpr std::int64_t distance = std::int64_t{1} << 22;
inline constexpr std::int64_t uneven = std::int64_t{1} << 14;
}  // namespace cost

/// What it would cost an entrant to open their next game, and not to. Only games that were played count.
class Sides {
public:
    explicit Sides(const Row& row);

    /// With the sides given out in the better way.
    std::int64_t cost_against(const Sides& other) const;

    /// The two entrants, with the one who should open first.
    std::array<int, 2> seated_with(const Sides& other, std::uint64_t seed) const;

private:
    int entrant_;
    int games_;
    std::int64_t as_first_ = 0;
    std::int64_t as_second_ = 0;
};

}  // namespace gomoku::pairing
