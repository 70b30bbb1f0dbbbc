#pragma once

#include <optional>
#include <vector>

#include "common/rules/board.hpp"
#include "proto/tournament_state.hpp"

/// What the wall of a tournament's boards shows.
namespace gomoku::client {

struct WallGrid {
    static constexpr double gap = 16;
    static constexpr double names_height = 64;  ///< A line above each board, and one below.
    static constexpr double least_side = 190;   ///< A smaller board has no room for a name and a clock.

    int per_page = 1;
    int pages = 1;
    int columns = 1;
    double side = 0;
};

/// The fewest pages that hold the boards, evenly filled, and on them the largest boards.
WallGrid wall_grid(int boards, double width, double height);

/// Turns pages by itself, and begins again after the last.
class PageTurner {
public:
    static constexpr Millis interval{12'000};

    int page(int pages, Millis now);
    /// By hand. The new page gets its full time.
    void turn(int by, int pages, Millis now);
    Millis next_turn() const { return shown_since_.value_or(Millis{0}) + interval; }

private:
    int page_ = 0;
    std::optional<Millis> shown_since_;
};

/// Who stands on the podium, given the first rows of the standings. Nobody does until somebody has scored.
std::vector<proto::Standing> medallists(std::vector<proto::Standing> rows);

struct BoardPosition {
    Board board;
    std::optional<Point> last_move;
};

/// A stone that cannot be where the server says is left out.
BoardPosition position_on(const proto::TournamentBoard& board, const proto::Settings& settings);
/// `age` is how long ago the board was sent.
std::optional<Millis> clock_on(const proto::TournamentBoard& board, int player, Millis age);

}  // namespace gomoku::client
