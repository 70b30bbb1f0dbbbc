#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/chat_view.hpp"
#include "client/desktop/screens/lobby/lists.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

constexpr int people_a_page = 100;

void enter_room(App& app, const std::string& code, bool watch) {
    watch ? app.client().watch_room(code) : app.client().take_seat(code);
    app.go(table_screen());
}

void draw_room(App& app, const proto::RoomEntry& entry, bool gone, Rect row) {
    Ui& ui = app.ui;
    const auto& seats = entry.seats;
    const WayIn way = way_into(entry, app.session().account().player());
    const bool open = !seats[0] || !seats[1];
    row = row.inset(0, 3);
    ui.canvas.fill(row, ui.theme.control.faded(gone ? 0.15 : 0.45), control_radius);
    row = row.inset(12, 7);
    const bool plays = way != WayIn::Watch;
    const std::string action = way == WayIn::Return ? tr("Return") : plays ? tr("Play") : tr("Watch");
    if (button(ui, (plays ? "play." : "watch.") + entry.code, row.cut_right(96, 12).inset(0, 3), action,
               plays ? Look::Primary : Look::Plain, !gone)) {
        if (way == WayIn::Register) {
            app.open_dialog(register_dialog(app));
        } else {
            enter_room(app, entry.code, !plays);
        }
    }
    Rect line = row.cut_top(22);
    const std::string id = "room." + entry.code;
    const std::string between = open ? tr("is waiting for a player") : tr("against");
    const double words = text_width(ui, between, {13});
    const Rect first = Rect(line).cut_left((line.w - words - 16) / (open ? 1 : 2));
    line.cut_left(draw_seat_name(app, id + ".0", first, seats[0] ? seats[0] : seats[1], {.quiet = gone}), 8);
    label(ui, line.cut_left(words, 8), between, {13}, ui.theme.quiet);
    if (!open) draw_seat_name(app, id + ".1", line, seats[1], {.quiet = gone});
    label(ui, row, settings_summary(entry.settings) + " · " + entry.code, font::small, ui.theme.quiet);
}

/// Games, the leaderboard or finished games at the left; who is online and the chat at the right.
class LobbyScreen : public Screen {
public:
    void draw(App& app) override {
        if (!app.server) return app.go_home();
        Ui& ui = app.ui;
        if (draw_connection_problem(app, app.session().lobby().rooms().has_value())) return;
        Rect area = ui.canvas.area();
        Rect bar = cut_top_bar(area);
        area = area.centred(std::min(area.w, 1160.0), area.h);
        draw_bar(app, bar.centred(area.w, bar.h));

        Rect side = area.cut_right(std::max(340.0, area.w * 0.34), 12);
        draw_tabs(app, area.cut_top(40, 10));
        draw_ways_in(app, side.cut_top(40, 10));
        draw_standing(app, area.cut_top(60, 10));
        std::string& rules = app.profile.preferences.game.rules;
        if (tab_ == Tab::Play) draw_quick_pairing(app, area.cut_top(164, 10), rules);
        panel(ui, area);
        if (tab_ == Tab::Play) draw_rooms(app, area.inset(12, 8));
        if (tab_ == Tab::Leaders) draw_leaders(app, area.inset(12), rules);
        if (tab_ == Tab::Finished) finished_.draw(app, "finished", area.inset(12, 8), tr("The latest first"));
        draw_online(app, side.cut_top(234, 10), rules);
        panel(ui, side);
        chat_.draw(app, side.inset(12));
        if (ui.take_key(Key::Enter)) ui.set_focus(ChatView::field_id);
        if (ui.take_key(Key::Escape)) go_home_politely(app);
    }

private:
    enum class Tab : std::uint8_t { Play, Leaders, Finished };

    static void draw_bar(App& app, Rect bar) {
        if (back_button(app.ui, bar, tr("Home"))) go_home_politely(app);
        draw_settings_button(app, bar);
        draw_link_status(app, bar);
        if (bar_button(app.ui, "account", bar, tr("Account"))) app.open_dialog(account_dialog());
        draw_host_button(app, bar);
        bar_title(app.ui, bar, shown_address(app.server->link()));
    }

    void draw_tabs(App& app, Rect bar) {
        Ui& ui = app.ui;
        const std::string title = tr("Lobby");
        label(ui, bar.cut_left(text_width(ui, title, font::title), 24), title, font::title, ui.theme.text);
        if (tab(ui, "tab.play", bar, tr("Games"), tab_ == Tab::Play)) tab_ = Tab::Play;
        if (tab(ui, "tab.leaders", bar, tr("Leaderboard"), tab_ == Tab::Leaders)) {
            tab_ = Tab::Leaders;
            leaders_.reset();
        }
        if (tab(ui, "tab.finished", bar, tr("Finished games"), tab_ == Tab::Finished)) {
            tab_ = Tab::Finished;
            finished_ = GameList();
        }
    }

    void draw_ways_in(App& app, Rect row) {
        Ui& ui = app.ui;
        const Rect new_game = row.cut_right(120, 6);
        const Rect join = row.cut_right(82, 6);
        const bool entered = text_field(ui, "code", row, code_, tr("Room code"));
        const auto link = parse_link("gomoku://server/" + shown_text(code_.text()));
        const bool valid = link && !link->code.empty();
        if (button(ui, "join", join, tr("Join"), Look::Plain, valid) || (entered && valid))
            enter_room(app, link->code, false);
        if (button(ui, "new_game", new_game, tr("New game"), Look::Primary))
            app.go(new_game_screen(app, app.server->venue(), shared_from_this()));
    }

    void draw_rooms(App& app, const Rect& area) {
        Ui& ui = app.ui;
        rooms_.update(
            app.session().lobby().rooms().value_or(std::vector<proto::RoomEntry>{}),
            [](const auto& entry) { return entry.code; }, is_pointed_at(ui, area));
        if (rooms_.rows().empty()) {
            Rect middle = area.centred(area.w - 24, 72);
            label(ui, middle.cut_top(28), tr("No games here yet"), font::heading, ui.theme.text,
                  Align::Centre);
            draw_blank(ui, middle,
                       tr("If a friend has made one for you, type its room code above. Or start one, or play "
                          "the server's computer."));
        }
        steady_rows(ui, "rooms", area, rooms_.rows().size(), 60, offset_, [&](int i, Rect row) {
            draw_room(app, rooms_.rows()[i].item, rooms_.rows()[i].gone, row);
        });
    }

    void draw_leaders(App& app, Rect area, std::string& rules) {
        Ui& ui = app.ui;
        if (choose_rules(app, "leaders.rules", area, 6, rules)) {
            leaders_.reset();
            leader_list_ = {};
        }
        keep_fresh(app, leaders_, proto::request::Leaderboard{rules, people_a_page});
        leader_list_.draw(
            app, "leader", area, leaders_, tr("No rated game under these rules yet."),
            [&](const proto::PlayerEntry& entry, Rect& row) {
                const auto& all = leaders_.answer()->players;
                const auto rank =
                    std::ranges::find(all, entry.player, &proto::PlayerEntry::player) - all.begin() + 1;
                label(ui, row.cut_left(28, 16), std::to_string(rank), font::strong,
                      rank <= 3 ? ui.theme.accent : ui.theme.quiet, Align::Right);
                label(ui, row.cut_right(150, 8),
                      tr_count("{0} rated game", "{0} rated games", entry.rating ? entry.rating->games : 0),
                      font::small, ui.theme.quiet, Align::Right);
            });
    }

    void draw_online(App& app, const Rect& box, const std::string& rules) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(12, 8);
        Rect bar = area.cut_top(28).inset(4, 0);
        const auto& page = online_.answer();
        if (pager_.draw(ui, "online", bar, page ? page->next : std::nullopt)) online_.reset();
        if (std::exchange(online_rules_, rules) != rules) online_.refresh();
        keep_fresh(app, online_, proto::request::ListPlayers{rules, pager_.after(), people_a_page});
        label(ui, bar, tr("Online"), font::caption, ui.theme.quiet);
        label(ui, bar, tr("Click a name to challenge"), font::small, ui.theme.quiet.faded(0.8), Align::Right);
        auto people = page.value_or(proto::reply::PlayerList{}).players;
        std::ranges::stable_sort(people, {}, [](const auto& entry) { return entry.player.name; });
        online_list_.draw(app, "online", area, people, blank_text(online_, tr("Nobody.")),
                          [&](const proto::PlayerEntry& entry, Rect& row) {
                              ui.canvas.disc(row.cut_left(8, 10).centre(), 4,
                                             entry.playing ? ui.theme.accent : ui.theme.good);
                              if (entry.playing)
                                  label(ui, row.cut_right(64, 4), tr("playing"), font::small, ui.theme.quiet,
                                        Align::Right);
                          });
    }

    Tab tab_ = Tab::Play;
    LineEditor code_{64};
    SteadyList<proto::RoomEntry> rooms_;
    double offset_ = 0;
    Query<proto::request::Leaderboard> leaders_;
    PeopleList leader_list_;
    GameList finished_;
    Query<proto::request::ListPlayers> online_;
    std::string online_rules_;
    PeopleList online_list_;
    Pager pager_;
    ChatView chat_;
};

}  // namespace

ScreenPtr lobby_screen() {
    return std::make_shared<LobbyScreen>();
}

}  // namespace gomoku::client
