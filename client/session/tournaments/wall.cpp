#include "client/session/tournaments/wall.hpp"

#include <algorithm>

namespace gomoku::client {

WallGrid wall_grid(int boards, double width, double height) {
    constexpr double gap = WallGrid::gap;
    const auto fitting = [](double room, double each) {
        return std::max(1, static_cast<int>((room + gap) / (each + gap)));
    };
    const auto parts = [](int count, int each) { return (count - 1) / each + 1; };
    const int most =
        fitting(width, WallGrid::least_side) * fitting(height, WallGrid::least_side + WallGrid::names_height);
    boards = std::max(1, boards);
    WallGrid grid{.pages = parts(boards, most)};
    grid.per_page = parts(boards, grid.pages);
    for (int columns = 1; columns <= grid.per_page; ++columns) {
        const double side =
            std::min((width + gap) / columns - gap,
                     (height + gap) / parts(grid.per_page, columns) - gap - WallGrid::names_height);
        if (side <= grid.side) continue;
        grid.side = side;
        grid.columns = columns;
    }
    return grid;
}

int PageTurner::page(int pages, Millis now) {
    if (!shown_since_ || pages < 2 || page_ >= pages) {
        page_ = 0;
        shown_since_ = now;
    }
    if (now >= next_turn()) turn(1, pages, now);
    return page_;
}

void PageTurner::turn(int by, int pages, Millis now) {
    page_ = (page_ + by + pages) % pages;
    shown_since_ = now;
}

std::vector<proto::Standing> medallists(std::vector<proto::Standing> rows) {
    std::erase_if(rows, [](const proto::Standing& row) {
        return row.rank > 3 || row.status == proto::EntrantStatus::Removed ||
               (row.score <= 0 && row.played == 0);
    });
    if (!rows.empty() && rows.front().score <= 0) rows.clear();
    return rows;
}

BoardPosition position_on(const proto::TournamentBoard& board, const proto::Settings& settings) {
    BoardPosition position{Board(settings.size.value_or(Variant{}.size))};
    const auto lay = [&](Point at, Colour colour) {
        const bool is_free = position.board.is_free(at);
        if (is_free) position.board.place(at, colour);
        return is_free;
    };
    const Setup setup = settings.setup.value_or(Setup{});
    for (const Point at : setup.black) lay(at, Colour::Black);
    for (const Point at : setup.white) lay(at, Colour::White);
    Colour colour = setup.to_move;
    for (const Move& move : board.moves) {
        if (move && lay(*move, colour)) position.last_move = move;
        colour = other(colour);
    }
    return position;
}

std::optional<Millis> clock_on(const proto::TournamentBoard& board, int player, Millis age) {
    if (!board.clock || board.result) return std::nullopt;
    return std::max(Millis{0}, (*board.clock)[player] - (board.to_act == player ? age : Millis{0}));
}

}  // namespace gomoku::client
