#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "common/rules/colour.hpp"
#include "common/rules/point.hpp"

namespace gomoku {

/// Every window of `length` cells in a line, with each side's count of stones in it.
class WinTable {
public:
    struct Window {
        Point start;
        Point step;
    };

    WinTable(int size, int length);

    Window window(int index) const;
    std::span<const int> windows_through(Point point) const;
    int count(int window_index, Colour colour) const {
        return counts_[window_index] >> shift_for(colour) & 0xF;
    }

    void place(Point point, Colour colour);
    void remove(Point point, Colour colour);

    friend bool operator==(const WinTable&, const WinTable&) = default;

private:
    struct Layout;
    static constexpr int shift_for(Colour colour) { return 4 * index_of(colour); }
    static const Layout& layout_for(int size, int length);

    const Layout* layout_;              ///< Shared by all tables of one size, which keeps a game small.
    std::vector<std::uint8_t> counts_;  ///< Four bits for each colour.
};

}  // namespace gomoku
