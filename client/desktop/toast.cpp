#include "client/desktop/toast.hpp"

#include "client/desktop/ui/widgets.hpp"

namespace gomoku::client {

bool Toast::draw(ui::Ui& ui, ui::Rgba face, ui::Rgba ink) {
    if (text.empty() || ui.now() >= until) return false;
    ui.redraw_in(until - ui.now());
    const double width = std::min(ui::text_width(ui, text, ui::font::strong), 600.0);
    const double height = ui::text_height(ui, text, ui::font::strong, width);
    const ui::Rect box{(ui.canvas.area().w - width) / 2 - 18, ui.canvas.area().h - height - 24, width + 36,
                       height + 18};
    if (ui.now() >= gives_way && ui.pointer_moved() && box.contains(ui.pointer())) until = ui.now();
    ui.canvas.fill(box, face, 18);
    ui::label(ui, box.inset(18, 0), text, ui::font::strong, ink, ui::Align::Centre, 0);
    return true;
}

}  // namespace gomoku::client
