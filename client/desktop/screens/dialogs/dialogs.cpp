#include "client/desktop/screens/screens.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

class QuestionDialog : public Screen {
public:
    QuestionDialog(Question question, std::function<void(App&)> on_yes, std::function<void(App&)> on_other)
        : question_(std::move(question)), on_yes_(std::move(on_yes)), on_other_(std::move(on_other)) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        constexpr double width = 400;
        const double text = std::min(text_height(ui, question_.text, font::body, width), 400.0);
        Rect area = dialog_frame(app, question_.title, width, text + 64);
        Rect buttons = area.cut_bottom(40, 24);
        label(ui, area, question_.text, font::body, ui.theme.quiet, Align::Left, 19);
        const Rect yes_box = buttons.cut_right(std::max(104.0, button_width(ui, question_.yes)), 8);
        // Enter alone never does anything drastic, and of two answers neither is safe.
        const std::string safe = on_yes_ ? "dialog.no" : "dialog.yes";
        if (ui.focus().empty() && !on_other_) ui.set_focus(safe);
        const std::string no_text = on_other_ ? question_.other : tr("Cancel");
        const Rect no_box = buttons.cut_right(std::max(104.0, button_width(ui, no_text)));
        const bool no = on_yes_ && button(ui, "dialog.no", no_box, no_text);
        // The second half of a double click may land here.
        if (!opened_) opened_ = ui.now();
        const Millis wait = on_yes_ ? *opened_ + Millis{400} - ui.now() : Millis{0};
        if (wait > Millis{0}) ui.redraw_in(wait);
        const bool yes = button(ui, "dialog.yes", yes_box, question_.yes, question_.look, wait <= Millis{0});
        if (yes || no || ui.take_key(Key::Escape)) app.close_dialog();
        if (yes && on_yes_) on_yes_(app);
        if (no && on_other_) on_other_(app);
    }

private:
    Question question_;
    std::function<void(App&)> on_yes_;
    std::function<void(App&)> on_other_;
    std::optional<Millis> opened_;
};

}  // namespace

ui::Rect dialog_frame(App& app, const std::string& title, double width, double height) {
    Ui& ui = app.ui;
    const Rect box = ui.canvas.area().centred(width + 48, height + 84);
    panel(ui, box);
    if (ui.theme.border.a == 0) ui.canvas.outline(box, ui.theme.control, panel_radius, 1);
    Rect inside = box.inset(24);
    label(ui, inside.cut_top(24, 12), title, font::heading, ui.theme.text);
    return inside;
}

bool dialog_close_button(Ui& ui, const Rect& room) {
    return icon_button(ui, "dialog.no", {room.right() - 28, room.y - 40, 32, 32}, Icon::Close, tr("Close")) ||
           ui.take_key(Key::Escape);
}

ui::Rect cut_top_bar(ui::Rect& area) {
    area = area.inset(16, 8);
    area.cut_bottom(8);
    return area.cut_top(34, 8);
}

ScreenPtr message_dialog(std::string title, std::string text) {
    return confirm_dialog({std::move(title), std::move(text), tr("OK")}, nullptr);
}

ScreenPtr confirm_dialog(Question question, std::function<void(App&)> on_yes,
                         std::function<void(App&)> on_other) {
    return std::make_shared<QuestionDialog>(std::move(question), std::move(on_yes), std::move(on_other));
}

}  // namespace gomoku::client
