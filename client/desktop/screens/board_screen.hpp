#pragma once

#include <optional>

#include "client/desktop/app.hpp"
#include "client/desktop/screens/wording.hpp"
#include "client/desktop/ui/board_view.hpp"
#include "common/records/cursor.hpp"

/// What the screens with a board share.
namespace gomoku::client {

/// The board as large as it can be, with a panel at its right and a bar over both.
struct BoardLayout {
    explicit BoardLayout(ui::Rect window);

    ui::Rect bar;
    ui::Rect board;
    ui::Rect side;
};

enum class Stride : std::uint8_t { First, Back, Forward, Last };

/// Four buttons that fill the box, and Home, Page Up, Page Down and End.
std::optional<Stride> step_buttons(ui::Ui& ui, const ui::Rect& box, bool can_go_back, bool can_go_forward);
/// A player's stone on a patch of wood, or a question mark while the colour is open.
void draw_colour_badge(ui::Ui& ui, const ui::Rect& box, std::optional<Colour> colour, int board_size);
/// A link-like button cut off the right of a bar.
bool bar_button(ui::Ui& ui, const std::string& id, ui::Rect& bar, const std::string& text,
                bool enabled = true);
void bar_title(ui::Ui& ui, const ui::Rect& bar, const std::string& text);
/// A move's number, stone and point.
void draw_move_in_list(ui::Ui& ui, ui::Rect cell, std::size_t number, Colour colour, const Move& move,
                       int board_size);

ui::BoardScene scene_at(const Game& game, bool numbered);
ui::BoardScene scene_at(const records::Cursor& cursor, bool numbered);
/// Adds the line as numbered ghost stones.
void show_forced_win(ui::BoardScene& scene, const engine::ForcedWin& win, Colour winner);
void show_line(ui::BoardScene& scene, const std::vector<Point>& line, Colour first);
/// Draws the board, and returns the point chosen by the mouse or the keys.
std::optional<Point> board_point(ui::Ui& ui, ui::BoardView& view, const ui::Rect& box,
                                 const ui::BoardScene& scene);
/// Plays a stone on a board of the player's own, with its sound, or says why it is forbidden.
bool try_stone(App& app, Game& game, Point at);

}  // namespace gomoku::client
