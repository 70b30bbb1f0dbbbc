#pragma once

#include <optional>

#include "client/screens/app.hpp"
#include "client/screens/wording.hpp"

/// What the table and the study share.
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

}  // namespace gomoku::client
