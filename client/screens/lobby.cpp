#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

void enter_room(App& app, const std::string& code, bool watch) {
    app.visit->enter_room(code, watch);
    app.go(table_screen());
}

void draw_room(App& app, const proto::RoomEntry& entry, Rect row) {
    Ui& ui = app.ui;
    const auto& seats = entry.seats;
    const std::string& me = app.visit->session().welcome()->player.id;
    const bool mine = std::ranges::any_of(
        seats, [&](const auto& seat) { return seat && seat->player && seat->player->id == me; });
    const bool open = !seats[0] || !seats[1];
    row = row.inset(0, 4);
    ui.canvas.fill(row, ui.theme.control.faded(0.45), control_radius);
    row = row.inset(16, 10);
    const std::string action = mine ? tr("Return") : open ? tr("Play") : tr("Watch");
    const bool plays = mine || open;
    if (button(ui, (plays ? "play." : "watch.") + entry.code, row.cut_right(104, 16).inset(0, 2), action,
               plays ? Look::Primary : Look::Plain)) {
        enter_room(app, entry.code, !plays);
    }
    label(ui, row.cut_right(90, 8), entry.code, font::small, ui.theme.quiet, Align::Right);
    const std::string players =
        open ? tr("{0} is waiting for a player", seat_name(seats[0] ? seats[0] : seats[1]))
             : tr("{0} against {1}", seat_name(seats[0]), seat_name(seats[1]));
    label(ui, row.cut_top(22), players, {15, 600}, ui.theme.text);
    label(ui, row, settings_summary(entry.settings), font::small, ui.theme.quiet);
}

class LobbyScreen : public Screen {
public:
    void draw(App& app) override {
        Ui& ui = app.ui;
        Session& session = app.visit->session();
        session.watch_lobby(true);
        if (draw_obstacle(app, session.lobby().has_value())) return;
        Rect area = ui.canvas.area();
        Rect bar = cut_top_bar(area);
        if (back_button(ui, bar, tr("Home")) || ui.take_key(Key::Escape)) app.go_home();
        draw_settings_button(app, bar);
        draw_link_status(app, bar);

        area = area.centred(820, std::min(area.h - 16, 760.0));
        draw_heading(app, area.cut_top(58, 16));
        panel(ui, area);
        const std::vector<proto::RoomEntry> rooms = session.lobby().value_or(std::vector<proto::RoomEntry>{});
        if (rooms.empty()) {
            Rect middle = area.centred(area.w, 56);
            label(ui, middle.cut_top(28), tr("No games here yet"), font::heading, ui.theme.text,
                  Align::Centre);
            label(ui, middle, tr("Start one and others will see it here, or play the server's computer."),
                  font::body, ui.theme.quiet, Align::Centre);
        }
        rows(ui, "rooms", area.inset(12, 8), static_cast<int>(rooms.size()), 68, offset_,
             [&](int i, Rect row) { draw_room(app, rooms[i], row); });
    }

private:
    void draw_heading(App& app, Rect area) {
        Ui& ui = app.ui;
        Rect controls = area.cut_right(400, 16).centred(400, 40);
        const bool entered = text_field(ui, "code", controls.cut_left(140, 8), code_, tr("Room code"));
        const auto link = parse_link("server/" + shown_text(code_.text()));
        const bool valid = link && !link->code.empty();
        if (button(ui, "join", controls.cut_left(80, 24), tr("Join"), Look::Plain, valid) ||
            (entered && valid))
            enter_room(app, link->code, false);
        if (button(ui, "new_game", controls, tr("New game"), Look::Primary))
            app.go(new_game_screen(app, Venue::Remote, shared_from_this()));
        label(ui, area.cut_top(36), tr("Lobby"), font::title, ui.theme.text);
        label(ui, area, address_of(app.visit->link()), font::body, ui.theme.quiet);
    }

    LineEditor code_{64};
    double offset_ = 0;
};

}  // namespace

ScreenPtr lobby_screen() {
    return std::make_shared<LobbyScreen>();
}

}  // namespace gomoku::client
