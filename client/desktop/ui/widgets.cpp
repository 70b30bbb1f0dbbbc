#include "client/desktop/ui/widgets.hpp"

#include <cmath>
#include <numbers>

namespace gomoku::client::ui {
namespace {

constexpr double disabled_opacity = 0.35;
constexpr double option_height = 34;
constexpr double option_gap = 6;
constexpr double bar_width = 10;

/// A closed outline that swings between two radii, staying at each for `width` corners.
std::vector<Vec> spiked_ring(int spikes, int width, double inner, double outer) {
    const int corners = 2 * spikes * width;
    std::vector<Vec> points;
    for (int i = 0; i <= corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i - (width - 1) / 2.0) / corners;
        const double radius = i / width % 2 == 0 ? outer : inner;
        points.push_back({radius * std::sin(angle), -radius * std::cos(angle)});
    }
    return points;
}

/// A translation may be longer than the English that its place was made for.
Canvas::Text shrunk_to_fit(Ui& ui, const std::string& text, TextShape shape,
                           const std::function<bool(const Canvas::Text&)>& too_large) {
    const double least = std::max(11.0, shape.font.size * 0.78);
    Canvas::Text block = ui.canvas.lay_out(text, shape);
    for (--shape.font.size; too_large(block) && shape.font.size >= least; --shape.font.size)
        block = ui.canvas.lay_out(text, shape);
    return block;
}

}  // namespace

void panel(Ui& ui, const Rect& box) {
    ui.canvas.fill(box, ui.theme.panel, panel_radius);
    ui.canvas.outline(box, ui.theme.border, panel_radius, 1);
}

void focus_ring(Ui& ui, const Touch& touch, const Rect& box, double radius) {
    if (touch.focused) ui.canvas.outline(box, ui.theme.text, radius, ui.theme.border.a > 0 ? 4 : 2);
}

void control_face(Ui& ui, const Touch& touch, const Rect& box, Rgba colour, double radius) {
    ui.canvas.fill(box, colour, radius);
    ui.canvas.outline(box, ui.theme.border.faded(colour.a), radius, 1);
    if (touch.hovered) ui.canvas.fill(box, ui.theme.text.faded(touch.held ? 0.03 : 0.08), radius);
    focus_ring(ui, touch, box, radius);
}

double label(Ui& ui, const Rect& box, const std::string& text, const Font& font, Rgba colour, Align align,
             int lines) {
    const auto block =
        shrunk_to_fit(ui, text, {font, std::max(box.w, 1.0), lines, align}, &TextBlock::is_cut_short);
    ui.canvas.text(block, {box.x, box.centre().y - block->box().h / 2}, colour);
    ui.describe({"", text, box, false, block->is_cut_short() || block->box().h > box.h + 4});
    return block->box().w;
}

void paragraph(Ui& ui, Rect& area, const std::string& text, const Font& font, Rgba colour, double gap) {
    const auto overflows = [&](const Canvas::Text& block) { return block->box().h > area.h + 2; };
    const Canvas::Text block = shrunk_to_fit(ui, text, {font, area.w, 0}, overflows);
    const bool cut_short = overflows(block);
    const Rect box = area.cut_top(block->box().h, gap);
    ui.canvas.text(block, box.corner(), colour);
    ui.describe({"", text, box, false, cut_short});
}

void caption(Ui& ui, Rect& area, const std::string& text) {
    label(ui, area.cut_top(18, 6), text, font::caption, ui.theme.quiet);
}

double text_width(Ui& ui, const std::string& text, const Font& font) {
    return std::ceil(ui.canvas.lay_out(text, {font})->box().w) + 1;
}

double text_height(Ui& ui, const std::string& text, const Font& font, double width) {
    return ui.canvas.lay_out(text, {font, width, 0})->box().h;
}

double button_width(Ui& ui, const std::string& text) {
    return text_width(ui, text, font::strong) + 32;
}

bool button(Ui& ui, const std::string& id, const Rect& box, const std::string& text, Look look,
            bool enabled) {
    const Theme& theme = ui.theme;
    const Touch touch = ui.touch(id, box, text, enabled);
    Rgba face = theme.control;
    Rgba ink = theme.text;
    if (look == Look::Link) {
        face.a = 0;
        ink = enabled ? theme.accent : ink;
    } else if (look != Look::Plain && enabled) {
        face = look == Look::Primary ? theme.accent : theme.danger;
        ink = theme.on_accent;
    }
    control_face(ui, touch, box, enabled ? face : face.towards(theme.panel, 0.45));
    label(ui, box.inset(4, 0), text, font::strong, ink.faded(enabled ? 1 : disabled_opacity), Align::Centre);
    return touch.clicked;
}

void draw_icon(Ui& ui, Icon icon, Vec centre, Rgba colour) {
    const auto stroke = [&](std::vector<Vec> points) {
        for (Vec& point : points) point = point + centre;
        ui.canvas.stroke(std::move(points), colour, 1.8);
    };
    switch (icon) {
        case Icon::First: stroke({{-5, -5}, {-5, 5}}); return stroke({{5, -5}, {0, 0}, {5, 5}});
        case Icon::Last: stroke({{5, -5}, {5, 5}}); return stroke({{-5, -5}, {0, 0}, {-5, 5}});
        case Icon::Previous: return stroke({{2, -5}, {-3, 0}, {2, 5}});
        case Icon::Next: return stroke({{-2, -5}, {3, 0}, {-2, 5}});
        case Icon::Close: return stroke({{-4, -4}, {4, 4}, {0, 0}, {4, -4}, {-4, 4}});
        case Icon::Minus: return stroke({{-5, 0}, {5, 0}});
        case Icon::Plus: return stroke({{-5, 0}, {5, 0}, {0, 0}, {0, -5}, {0, 5}});
        case Icon::Up: return stroke({{-5, -1}, {0, -6}, {0, 6}, {0, -6}, {5, -1}});
        case Icon::Folder: return stroke({{-7, -6}, {-2, -6}, {0, -3}, {7, -3}, {7, 6}, {-7, 6}, {-7, -6}});
        case Icon::File:
            stroke({{-2.5, 3}, {2.5, 3}});
            return stroke({{1, -8}, {-6, -8}, {-6, 8}, {6, 8}, {6, -3}, {1, -8}, {1, -3}, {6, -3}});
        case Icon::Tick: return stroke({{-5, 0}, {-1.5, 4}, {5, -4}});
        case Icon::Star: return stroke(spiked_ring(5, 1, 4, 9));
        case Icon::Book:
            return stroke({{0, -4},
                           {-3, -6},
                           {-8, -6},
                           {-8, 5},
                           {-3, 5},
                           {0, 7},
                           {0, -4},
                           {3, -6},
                           {8, -6},
                           {8, 5},
                           {3, 5},
                           {0, 7}});
        case Icon::Gear: ui.canvas.ring(centre, 2.4, colour, 1.6); return stroke(spiked_ring(6, 2, 5.8, 8));
    }
}

bool icon_button(Ui& ui, const std::string& id, const Rect& box, Icon icon, const std::string& name,
                 bool enabled) {
    const Touch touch = ui.touch(id, box, name, enabled);
    control_face(ui, touch, box, ui.theme.control.faded(0));
    draw_icon(ui, icon, box.centre(), ui.theme.text.faded(enabled ? 0.9 : 0.22));
    return touch.clicked;
}

bool back_button(Ui& ui, Rect& bar, const std::string& text) {
    Rect box = bar.cut_left(text_width(ui, text, font::strong) + 40, 12);
    const Touch touch = ui.touch("back", box, text);
    control_face(ui, touch, box, ui.theme.control.faded(0));
    draw_icon(ui, Icon::Previous, box.cut_left(28).centre(), ui.theme.quiet);
    label(ui, box, text, font::strong, ui.theme.quiet);
    return touch.clicked;
}

bool tab(Ui& ui, const std::string& id, Rect& bar, const std::string& text, bool shown, bool news) {
    const Rect box =
        bar.cut_left(std::min(text_width(ui, text, font::strong) + 20, std::max(bar.w, 20.0)), 2);
    const Touch touch = ui.touch(id, box, text);
    control_face(ui, touch, box, ui.theme.control.faded(0));
    label(ui, box, text, font::strong, shown ? ui.theme.text : ui.theme.quiet, Align::Centre);
    if (shown) ui.canvas.fill(Rect(box).cut_bottom(2).inset(10, 0), ui.theme.accent, 1);
    if (news) ui.canvas.disc({box.right() - 5, box.y + 9}, 3.5, ui.theme.accent);
    return touch.clicked;
}

bool toggle(Ui& ui, const std::string& id, const Rect& box, const std::string& name,
            const std::string& detail, bool& on) {
    const Theme& theme = ui.theme;
    const Touch touch = ui.touch(id, box, on ? "on" : "off");
    if (touch.clicked) on = !on;
    control_face(ui, touch, box, theme.control.faded(0));
    Rect area = box.inset(8, 0);
    const Rect track = area.cut_right(40, 12).centred(40, 22);
    ui.canvas.fill(track, on ? theme.accent : theme.control, 11);
    ui.canvas.outline(track, theme.border, 11, 1);
    ui.canvas.disc({on ? track.right() - 11 : track.x + 11, track.centre().y}, 8,
                   on ? theme.on_accent : theme.quiet);
    area = area.centred(area.w, 38);
    label(ui, area.cut_top(20), name, font::strong, theme.text);
    label(ui, area, detail, font::small, theme.quiet);
    return touch.clicked;
}

void progress_bar(Ui& ui, const Rect& box, double share) {
    ui.canvas.fill(box, ui.theme.control, box.h / 2);
    if (share > 0) ui.canvas.fill(Rect(box).cut_left(box.w * share), ui.theme.accent, box.h / 2);
}

bool choice(Ui& ui, const std::string& group, Rect& area, const std::vector<Option>& options, int columns,
            std::string& chosen) {
    const Theme& theme = ui.theme;
    bool changed = false;
    Rect row;
    for (int i = 0; const Option& option : options) {
        if (i % columns == 0) row = area.cut_top(option_height, option_gap);
        const Rect box = row.column(i++ % columns, columns, option_gap);
        const Touch touch = ui.touch(group + "." + option.id, box, option.text, option.enabled);
        if (touch.clicked && chosen != option.id) {
            chosen = option.id;
            changed = true;
        }
        const bool on = chosen == option.id;
        control_face(
            ui, touch, box,
            on ? theme.panel.towards(theme.accent, 0.2) : theme.control.faded(option.enabled ? 1 : 0.5));
        if (on && !touch.focused)
            ui.canvas.outline(box, theme.accent, control_radius, theme.border.a > 0 ? 3 : 1.4);
        label(ui, box.inset(3, 0), option.text, {13.5, on ? 600 : 500},
              theme.text.faded(option.enabled ? 1 : disabled_opacity), Align::Centre);
    }
    return changed;
}

void scroll(Ui& ui, const std::string& id, const Rect& box, double content_height, double& offset) {
    const double range = std::max(0.0, content_height - box.h);
    double steps = -ui.take_wheel(box);
    if (range > 0 && ui.take_key(Key::Up, true)) steps = -1;
    if (range > 0 && ui.take_key(Key::Down, true)) steps = 1;
    offset = std::clamp(offset + 56 * steps, 0.0, range);
    if (range < 1) return;
    const Rect track = Rect(box).cut_right(bar_width);
    const double thumb = std::min(box.h / 2, std::max(28.0, box.h * box.h / content_height));
    const Touch touch = ui.touch(id + ".bar", track, "", true, Role::Surface);
    if (touch.held)
        offset = range * std::clamp((ui.pointer().y - box.y - thumb / 2) / (box.h - thumb), 0.0, 1.0);
    ui.canvas.fill({track.x + 4, box.y + (box.h - thumb) * offset / range, 4, thumb},
                   ui.theme.quiet.faded(touch.hovered || touch.held ? 0.8 : 0.35), 2);
}

void scroll_to(const Rect& box, double top, double bottom, double& offset) {
    offset = std::max(0.0, std::min(top, std::max(offset, bottom - box.h)));
}

void rows(Ui& ui, const std::string& id, const Rect& box, int count, double height, double& offset,
          const std::function<void(int, Rect)>& draw_row) {
    scroll(ui, id, box, count * height, offset);
    const Clip clip(ui, box);
    const double width = box.w - (count * height > box.h ? bar_width + 2 : 0);
    const int first = std::max(0, static_cast<int>(offset / height) - 1);
    const int end = std::min(count, static_cast<int>((offset + box.h) / height) + 2);
    const double shown_offset = offset;
    for (int i = first; i < end; ++i) {
        const bool focus_passed = ui.focus_was_drawn();
        draw_row(i, {box.x, box.y + i * height - shown_offset, width, height});
        if (!focus_passed && ui.focus_was_drawn()) scroll_to(box, i * height, (i + 1) * height, offset);
    }
    if (offset != shown_offset) ui.redraw_in(Millis{0});
}

}  // namespace gomoku::client::ui
