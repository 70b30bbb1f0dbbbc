#include "common/rules/win_table.hpp"

#include <map>
#include <utility>

#include "common/platform.hpp"
#include "common/rules/board.hpp"

namespace gomoku {

struct WinTable::Layout {
    Layout(int size, int length) : grid(size), through(size * size) {
        for (const Point start : grid.free_points()) {
            for (const Point step : line_directions) {
                if (!grid.contains(start + step * (length - 1))) continue;
                for (int i = 0; i < length; ++i) {
                    through[grid.index(start + step * i)].push_back(static_cast<int>(windows.size()));
                }
                windows.push_back({start, step});
            }
        }
    }

    Board grid;
    std::vector<Window> windows;
    std::vector<std::vector<int>> through;
};

const WinTable::Layout& WinTable::layout_for(int size, int length) {
    static Mutex mutex;
    static std::map<std::pair<int, int>, Layout> layouts;
    const Lock lock(mutex);
    return layouts.try_emplace({size, length}, size, length).first->second;
}

WinTable::WinTable(int size, int length)
    : layout_(&layout_for(size, length)), counts_(layout_->windows.size()) {}

WinTable::Window WinTable::window(int index) const {
    return layout_->windows[index];
}

std::span<const int> WinTable::windows_through(Point point) const {
    return layout_->through[layout_->grid.index(point)];
}

void WinTable::place(Point point, Colour colour) {
    const auto one = static_cast<std::uint8_t>(1 << shift_for(colour));
    for (const int index : windows_through(point)) counts_[index] += one;
}

void WinTable::remove(Point point, Colour colour) {
    const auto one = static_cast<std::uint8_t>(1 << shift_for(colour));
    for (const int index : windows_through(point)) counts_[index] -= one;
}

}  // namespace gomoku
