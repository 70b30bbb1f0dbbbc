#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/wording.hpp"
#include "client/desktop/ui/art.hpp"
#include "client/text/catalogue.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::string theme_name(std::string_view id) {
    if (id == "maple") return tr("Maple");
    if (id == "paper") return tr("Ink and paper");
    if (id == "slate") return tr("Slate");
    return id == "contrast" ? tr("High contrast") : tr("Kaya");
}

bool theme_card(Ui& ui, const Rect& box, const Theme& theme) {
    const Touch touch = ui.touch("theme." + std::string(theme.id), box, theme_name(theme.id));
    if (theme.id == ui.theme.id) ui.canvas.outline(box, ui.theme.accent, panel_radius + 3, 2);
    Rect area = box.inset(5);
    control_face(ui, touch, area, theme.background, panel_radius - 1);
    if (!touch.focused) ui.canvas.outline(area, ui.theme.quiet.faded(0.35), panel_radius - 1, 1);
    if (touch.focused) ui.canvas.outline(area, theme.accent, panel_radius - 1, 4);
    label(ui, area.cut_bottom(34).inset(6, 0), theme_name(theme.id), font::strong, theme.text, Align::Centre);
    area.cut_top(12);
    draw_emblem(ui.canvas, theme, area.centred(area.h, area.h));
    return touch.clicked;
}

class SettingsDialog : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        Preferences& preferences = app.profile.preferences;
        Rect area = dialog_frame(app, tr("Settings"), 824, 384);
        const Rect whole = area;
        const Rect cards = area.cut_top(132, 20).inset(-5, 0);
        for (int i = 0; const Theme& theme : themes()) {
            if (theme_card(ui, cards.column(i++, static_cast<int>(themes().size()), 2), theme))
                preferences.theme = theme.id;
        }
        draw_choices(app, area.column(0, 2, 32));
        draw_switches(ui, area.column(1, 2, 16), preferences);
        if (dialog_close_button(ui, whole)) app.close_dialog();
        app.profile.save();
    }

private:
    static void draw_choices(App& app, Rect area) {
        Ui& ui = app.ui;
        Preferences& preferences = app.profile.preferences;
        caption(ui, area, tr("Background"));
        Rect row = area.cut_top(34, 24);
        const Rect remove = row.cut_right(110, 6);
        const std::string file =
            shown_text(std::filesystem::path(preferences.background).filename().string());
        if (button(ui, "background.choose", row, file.empty() ? tr("Choose a picture…") : file))
            app.open_dialog(background_dialog(app));
        if (button(ui, "background.none", remove, tr("Remove"), Look::Plain, !file.empty()))
            preferences.background.clear();

        caption(ui, area, tr("Language"));
        std::vector<Option> options{{"", tr("System")}};
        for (const Language& language : languages())
            options.push_back({std::string(language.id), std::string(language.name)});
        choice(ui, "language", area, options, 4, preferences.language);
        area.cut_top(18);

        caption(ui, area, tr("Scale"));
        options = {{"0", tr("Auto")}};
        for (const int percent : {100, 125, 150, 200, 300})
            options.push_back({std::to_string(percent), tr("{0}%", percent)});
        std::string scale = std::to_string(preferences.scale_percent);
        if (choice(ui, "scale", area, options, 6, scale)) preferences.scale_percent = std::stoi(scale);
    }

    static void draw_switches(Ui& ui, Rect area, Preferences& preferences) {
        const auto row = [&] { return area.cut_top(54, 4); };
        toggle(ui, "sound", row(), tr("Sound"), tr("Stones, chat, low time and the result"),
               preferences.sound);
        toggle(ui, "move_numbers", row(), tr("Move numbers"), tr("Number the stones in the order played"),
               preferences.move_numbers);
        toggle(ui, "confirm_moves", row(), tr("Confirm moves"), tr("Place a stone only on a second click"),
               preferences.confirm_moves);
        toggle(ui, "reduced_motion", row(), tr("Reduce motion"), tr("Stones neither drop nor pulse"),
               preferences.reduced_motion);
    }
};

}  // namespace

ScreenPtr settings_dialog() {
    return std::make_shared<SettingsDialog>();
}

void draw_settings_button(App& app, ui::Rect& bar) {
    if (icon_button(app.ui, "settings", bar.cut_right(34, 4), Icon::Gear, tr("Settings")))
        app.open_dialog(settings_dialog());
}

}  // namespace gomoku::client
