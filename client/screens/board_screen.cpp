#include "client/screens/board_screen.hpp"

#include "client/screens/screens.hpp"
#include "client/ui/art.hpp"

namespace gomoku::client {

using namespace ui;

BoardLayout::BoardLayout(Rect window) : bar(cut_top_bar(window)) {
    const double length = std::min(window.h, window.w - 16 - 344);
    const double width = std::min(window.w, length + 16 + 440);
    bar = bar.centred(width, bar.h);
    side = window.centred(width, length);
    board = side.cut_left(length, 16).centred(length, length);
}

std::optional<Stride> step_buttons(Ui& ui, const Rect& box, bool can_go_back, bool can_go_forward) {
    std::optional<Stride> taken;
    const auto step = [&](Stride stride, const char* id, Icon icon, const std::string& name, Key key,
                          bool enabled) {
        if (icon_button(ui, id, box.column(static_cast<int>(stride), 4, 0), icon, name, enabled) ||
            (enabled && ui.take_key(key)))
            taken = stride;
    };
    step(Stride::First, "step.first", Icon::First, tr("To the start"), Key::Home, can_go_back);
    step(Stride::Back, "step.back", Icon::Previous, tr("One move back"), Key::PageUp, can_go_back);
    step(Stride::Forward, "step.forward", Icon::Next, tr("One move on"), Key::PageDown, can_go_forward);
    step(Stride::Last, "step.last", Icon::Last, tr("To the end"), Key::End, can_go_forward);
    return taken;
}

void draw_colour_badge(Ui& ui, const Rect& box, std::optional<Colour> colour, int board_size) {
    const Theme& theme = ui.theme;
    draw_wood(ui.canvas, theme, box, 9);
    const double radius = box.w * 0.34;
    if (!colour) {
        label(ui, box, "?", font::heading, theme.grid, Align::Centre);
    } else if (board_size == 3) {
        draw_letter(ui.canvas, *colour, box.centre(), radius * 1.2,
                    colour == Colour::Black ? theme.black.body : theme.white.shine);
    } else {
        draw_stone_shadow(ui.canvas, theme, box.centre(), radius);
        draw_stone(ui.canvas, theme, *colour, box.centre(), radius);
    }
}

bool bar_button(Ui& ui, const std::string& id, Rect& bar, const std::string& text, bool enabled) {
    return button(ui, id, bar.cut_right(button_width(ui, text) - 8, 4), text, Look::Link, enabled);
}

}  // namespace gomoku::client
