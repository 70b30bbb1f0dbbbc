#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/rules/point.hpp"

namespace gomoku::server {

struct Preview;

/// All that the picture of a link shows.
struct BoardPicture {
    static constexpr int width = 1200;
    static constexpr int height = 630;

    /// Null gives the general picture.
    static BoardPicture of(const Preview* preview);

    /// Letters and digits that change with what is shown. Nobody can choose a position to match another's.
    std::string version() const;
    /// Takes tens of milliseconds.
    std::string png() const;

    int size = 0;
    std::vector<Point> black;
    std::vector<Point> white;
    std::optional<Point> last_move;
    std::vector<Point> winning_line;
};

}  // namespace gomoku::server
