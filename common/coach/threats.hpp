#pragma once

#include <cstdint>
#include <vector>

#include "common/rules/position.hpp"

namespace gomoku::coach {

/// A row that must be answered, as the referee sees it.
struct Threat {
    enum class Kind : std::uint8_t { OpenThree, Four };

    Kind kind;
    Point at;                   ///< Where the three becomes an open four, or the four wins.
    std::vector<Point> stones;  ///< In order along the row.
};

/// One for each point. A side that has a four is shown none of its threes.
std::vector<Threat> threats_of(Position position, Colour colour);

}  // namespace gomoku::coach
