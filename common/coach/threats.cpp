#include "common/coach/threats.hpp"

#include <algorithm>

namespace gomoku::coach {
namespace {

/// The three stones that `at` would join in a four with a winning point at each end; empty if there are none.
std::vector<Point> three_opened_at(Position& position, Point at, Colour colour) {
    const Board& board = position.board();
    for (const Point step : line_directions) {
        const int behind = board.run_after(at, step * -1, colour);
        if (behind + board.run_after(at, step, colour) != 3 || position.foul(at, colour)) continue;
        const Point first = at - step * behind;
        const auto wins = [&](Point end) {
            return board.is_free(end) && !position.winning_line(end, colour).empty();
        };
        position.place(at, colour);
        const bool open = wins(first - step) && wins(first + step * 4);
        position.remove(at);
        if (!open) continue;
        std::vector<Point> stones{first, first + step, first + step * 2, first + step * 3};
        std::erase(stones, at);
        return stones;
    }
    return {};
}

}  // namespace

std::vector<Threat> threats_of(Position position, Colour colour) {
    const std::vector<Point> free = position.board().free_points();
    std::vector<Threat> threats;
    for (const Point at : free) {
        std::vector<Point> row = position.winning_line(at, colour);
        std::erase(row, at);
        std::ranges::sort(row);
        if (!row.empty()) threats.push_back({Threat::Kind::Four, at, std::move(row)});
    }
    if (!threats.empty()) return threats;
    for (const Point at : free) {
        std::vector<Point> row = three_opened_at(position, at, colour);
        if (!row.empty()) threats.push_back({Threat::Kind::OpenThree, at, std::move(row)});
    }
    return threats;
}

}  // namespace gomoku::coach
