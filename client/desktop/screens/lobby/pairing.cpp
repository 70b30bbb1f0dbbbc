// Finding an opponent: quick pairing, the wait, and challenges.
#include "client/desktop/screens/club.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

std::string pace_name(const TimeControl& clock) {
    if (clock.base < 3min) return tr("Bullet");
    return clock.base < 10min ? tr("Blitz") : clock.base < 30min ? tr("Rapid") : tr("Classical");
}

bool pairing_tile(Ui& ui, const std::string& id, const Rect& box, const Wording& wording, bool waiting) {
    const Theme& theme = ui.theme;
    const Touch touch = ui.touch(id, box, wording.name);
    control_face(ui, touch, box, waiting ? theme.panel.towards(theme.accent, 0.2) : theme.control);
    if ((waiting || touch.hovered) && !touch.focused)
        ui.canvas.outline(box, theme.accent, control_radius, 1.4);
    Rect area = box.centred(box.w - 6, 42);
    label(ui, area.cut_top(24), wording.name, {18, 700}, theme.text, Align::Centre);
    label(ui, area, wording.detail, font::small, theme.quiet, Align::Centre);
    return touch.clicked;
}

void two_lines(Ui& ui, Rect words, const std::string& first, const std::string& second) {
    label(ui, words.cut_top(22), first, font::strong, ui.theme.text);
    label(ui, words, second, font::small, ui.theme.quiet);
}

/// These buttons take one another's places as news comes, so each waits a moment before it takes a click.
bool fresh_button(Ui& ui, const std::string& id, const Rect& box, const std::string& text,
                  Look look = Look::Plain) {
    return button(ui, id, box, text, look, ui.has_settled(id));
}

void draw_wait(App& app, Rect words, const Rect& buttons) {
    Ui& ui = app.ui;
    Pairing& pairing = app.session().pairing();
    const OpponentSearch search = *pairing.search();
    const Millis waited = std::max(0ms, ui.now() - search.since);
    ui.redraw_in(1s - waited % 1s);
    const std::string time = fmt::format("{}:{:02}", waited / 1min, waited / 1s % 60);
    if (search.offered_bot) {
        two_lines(ui, words, tr("Nobody yet · {0}", time),
                  tr("Wait on, or play the computer ({0}).", level_wording(*search.offered_bot).name));
        if (fresh_button(ui, "search.computer", buttons.column(0, 2), tr("Computer"), Look::Primary)) {
            app.client().play_offered_bot();
            app.go(table_screen());
        }
    } else {
        words.w += buttons.w / 2;
        two_lines(ui, words,
                  search.opponent ? tr("Waiting for {0} to answer · {1}", search.opponent->name, time)
                                  : tr("Looking for an opponent · {0}", time),
                  settings_summary(search.settings, 0));
    }
    if (fresh_button(ui, "search.cancel", buttons.column(1, 2), tr("Cancel"))) pairing.withdraw();
}

void draw_identity(App& app, Rect words, const Rect& buttons) {
    Ui& ui = app.ui;
    const proto::PlayerInfo& me = app.session().account().player();
    draw_name(app, "me", words.cut_top(22), me, {.font = {15, 600}});
    label(ui, words,
          me.account ? tr("You are logged in.") : tr("Register to keep your name and get a rating."),
          font::small, ui.theme.quiet);
    if (me.account) {
        if (fresh_button(ui, "my_profile", buttons.column(1, 2), tr("My profile")))
            app.open_dialog(player_dialog(app, me));
        return;
    }
    if (fresh_button(ui, "log_in", buttons.column(0, 2), tr("Log in"))) app.open_dialog(log_in_dialog(app));
    if (fresh_button(ui, "register", buttons.column(1, 2), tr("Register")))
        app.open_dialog(register_dialog(app));
}

}  // namespace

bool choose_rules(App& app, const std::string& id, Rect& area, int columns, std::string& rules) {
    const std::vector<std::string>& offered = app.session().account().welcome()->rules;
    std::vector<Option> options;
    for (const std::string& each : offered) {
        // A stranger's server may list any number.
        if (options.size() < rule_sets().size()) options.push_back({each, rules_wording(each).name});
    }
    if (!offered.empty() && std::ranges::count(offered, rules) == 0) rules = offered.front();
    return choice(app.ui, id, area, options, columns, rules);
}

void draw_rated_switch(App& app, const Rect& box, bool& rated, const GameSetup& setup,
                       const proto::Settings& picked) {
    const auto why_not = setup.why_unrated(picked);
    if (why_not == Unrated::AgainstComputer || why_not == Unrated::FromPosition) return;
    if (!why_not) {
        toggle(app.ui, "rated", box, tr("Rated"), tr("With no takebacks"), rated);
        return;
    }
    bool off = false;
    if (why_not == Unrated::TimeOdds) {
        toggle(app.ui, "rated", box, tr("Rated"), tr("Not with time odds"), off);
        return;
    }
    const bool member = why_not == Unrated::AgainstGuest;
    if (!toggle(app.ui, "rated", box, tr("Rated"),
                member ? tr("Not against a guest") : tr("Needs an account"), off))
        return;
    member ? app.toast(tr("A guest has no rating.")) : app.open_dialog(register_dialog(app));
}

void draw_quick_pairing(App& app, const Rect& box, std::string& rules) {
    Ui& ui = app.ui;
    Session& session = app.session();
    bool& rated = app.profile.preferences.game.rated;
    panel(ui, box);
    Rect area = box.inset(12, 8);
    Rect heading = area.cut_top(42, 6);
    draw_rated_switch(app, heading.cut_right(200, 8), rated, {.player = session.account().player()});
    label(ui, heading.inset(4, 0), tr("Quick pairing"), font::heading, ui.theme.text);
    choose_rules(app, "quick.rules", area, 6, rules);

    area.cut_bottom(4);
    const auto& search = session.pairing().search();
    const int columns = app.server->takes_slow_games() ? 7 : 6;
    int place = 0;
    for (const TimeControl& clock : clock_presets) {
        const proto::Settings settings = quick_pairing(rules, clock, rated, session.account().player());
        const std::string name = time_control_text(clock);
        const bool waiting = search && !search->opponent && search->settings == settings;
        if (pairing_tile(ui, "quick." + name, area.column(place++, columns, 6), {name, pace_name(clock)},
                         waiting) &&
            !waiting)
            session.pairing().seek(settings, ui.now());
    }
    if (app.server->takes_slow_games()) {
        const proto::Settings settings =
            quick_pairing(rules, std::nullopt, rated, session.account().player());
        const bool waiting =
            std::ranges::count(app.client().your_games().seeks(), settings, &proto::SeekEntry::settings) > 0;
        const Wording wording{tr_count("{0} day", "{0} days", usual_days_per_move), tr("Slow")};
        if (pairing_tile(ui, "quick.slow", area.column(place++, columns, 6), wording, waiting) && !waiting)
            session.pairing().seek(settings, ui.now());
    }
    if (pairing_tile(ui, "quick.custom", area.column(place, columns, 6), {"…", tr("Custom")}, false))
        app.go(pairing_screen(app, std::nullopt));
}

void draw_challenge(App& app, const proto::event::Challenged& challenge, Rect words, const Rect& buttons) {
    Ui& ui = app.ui;
    // A copy, since an answer takes it off the list.
    const proto::event::Challenged open = challenge;  // NOLINT(performance-unnecessary-copy-initialization)
    Rect line = words.cut_top(22);
    const std::string verb = tr("challenges you");
    const Rect name_box = Rect(line).cut_left(line.w - text_width(ui, verb, font::strong) - 8);
    line.cut_left(
        draw_name(app, "challenger." + open.challenge, name_box, open.from, {.rating = open.rating}), 8);
    label(ui, line, verb, font::strong, ui.theme.accent);
    std::string terms = settings_summary(open.settings, 1);
    if (open.settings.colour == proto::ColourChoice::Black) terms += " · " + tr("They start");
    if (open.settings.colour == proto::ColourChoice::White) terms += " · " + tr("You start");
    label(ui, words, terms, font::small, ui.theme.quiet);

    const auto answer = [id = open.challenge](App& same, bool accept) {
        same.session().pairing().answer(id, accept);
    };
    if (fresh_button(ui, "accept." + open.challenge, buttons.column(0, 2), tr("Accept"), Look::Primary)) {
        app.is_playing()
            ? app.open_dialog(confirm_dialog(leaving_question(), [answer](App& same) { answer(same, true); }))
            : answer(app, true);
    }
    if (fresh_button(ui, "decline." + open.challenge, buttons.column(1, 2), tr("Decline")))
        answer(app, false);
}

void draw_standing(App& app, const Rect& box) {
    Ui& ui = app.ui;
    const Pairing& pairing = app.session().pairing();
    const auto left_open = app.client().live_game();
    panel(ui, box);
    const proto::event::Challenged* challenge = pairing.live_challenge();
    const auto next = app.client().your_games().next_after();
    if (challenge != nullptr || pairing.search() || left_open || next) {
        ui.canvas.fill(box, ui.theme.accent.faded(0.05), panel_radius);
        ui.canvas.outline(box, ui.theme.accent, panel_radius, 2);
    }
    Rect words = box.inset(16, 10);
    words.w += 4;
    const Rect buttons = words.cut_right(212, 8).inset(0, 2);
    if (challenge != nullptr) return draw_challenge(app, *challenge, words, buttons);
    if (pairing.search()) return draw_wait(app, words, buttons);
    if (!left_open && !next) return draw_identity(app, words, buttons);
    words.w += buttons.w / 2;
    if (!left_open) {
        const int waiting = app.client().your_games().count_waiting();
        two_lines(ui, words,
                  tr_count("{0} game waits for your move", "{0} games wait for your move", waiting),
                  tr("The key N goes from one to the next."));
        if (fresh_button(ui, "next_turn", buttons.column(1, 2), tr("Play"), Look::Primary))
            return_to_game(app, *next);
        return;
    }
    two_lines(ui, words, tr("You have left a game open"), tr("Any clock runs on while you are away."));
    if (fresh_button(ui, "return", buttons.column(1, 2), tr("Return"), Look::Primary))
        enter_room(app, *left_open, false);
}

}  // namespace gomoku::client
