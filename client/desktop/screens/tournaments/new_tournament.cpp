#include "client/desktop/screens/tournaments/new_tournament.hpp"

#include <fmt/chrono.h>

#include <array>
#include <random>
#include <span>
#include <utility>

#include "client/desktop/screens/setup/clock_chooser.hpp"
#include "client/desktop/screens/setup/game_form.hpp"
#include "client/desktop/screens/tournaments/tournament_pass.hpp"
#include "client/desktop/screens/tournaments/tournaments.hpp"
#include "client/session/tournaments/plan_setup.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using namespace std::chrono_literals;
using proto::TournamentFormat;

constexpr std::size_t longest_tournament_name = 60;
constexpr int most_days_ahead = 364;
constexpr auto arena_lengths =
    std::to_array<Millis>({5min, 10min, 15min, 20min, 30min, 45min, 60min, 90min, 120min, 180min, 240min});
constexpr auto round_pauses =
    std::to_array<Millis>({0s, 5s, 10s, 15s, 30s, 1min, 2min, 5min, 10min, 15min, 30min, 60min});

Millis calendar_now() {
    return std::chrono::duration_cast<Millis>(std::chrono::system_clock::now().time_since_epoch());
}

std::string day_ahead_text(int days) {
    if (days < 2) return days == 0 ? tr("Today") : tr("Tomorrow");
    return date_text(local_date(calendar_now(), days, "12:00").value());
}

void step_through(Ui& ui, const std::string& id, const Rect& row, std::span<const Millis> spans,
                  std::optional<Millis>& span) {
    const auto at = std::ranges::find(spans, span);
    span = at[stepper(ui, id, row, span_text(*span), at != spans.begin(), at + 1 != spans.end())];
}

class NewTournament : public Screen {
public:
    explicit NewTournament(const App& app)
        : menu_(menu_of(app, app.server->venue())), name_(longest_tournament_name) {
        picked_.settings = app.profile.preferences.game;
        picked_.settings.clock = TimeControl{5min, 3s};
        picked_.settings.days_per_move.reset();
        picked_.settings.rated = false;
        keep_on_menu(picked_.settings, menu_);
        std::random_device random;
        key_ = fmt::format("{:08x}{:08x}", random(), random());
    }

    void draw(App& app) override {
        if (!app.server) return app.go_home();
        Ui& ui = app.ui;
        Rect area = ui.canvas.area();
        Rect bar = cut_top_bar(area);
        if (back_button(ui, bar, tr("Back")) || ui.take_key(Key::Escape))
            app.go(lobby_screen(LobbyTab::Tournaments));
        draw_settings_button(app, bar);
        draw_link_status(app, bar);

        area = area.centred(896, 572);
        const Rect top = area.cut_top(40, 8);
        label(ui, top.column(0, 2, 16), tr("New tournament"), font::title, ui.theme.text);
        const bool entered = text_field(ui, "tournament.name", top.column(1, 2, 16), name_,
                                        tr("Its name, such as Club night"));
        // Not sooner, or the Space that opened the form would be typed into it.
        if (!std::exchange(shown_, true)) ui.set_focus("tournament.name");
        Rect foot = area.cut_bottom(46, 16);
        draw_rules_panel(app, area.column(0, 2, 16), menu_, setup(app), picked_.settings);
        draw_schedule(app, area.column(1, 2, 16));
        const Rect rated = foot.cut_left(208, 24);
        if (setup(app).why_unrated()) {
            draw_rated_switch(app, rated, picked_.settings.rated, setup(app));
        } else {
            toggle(ui, "rated", rated, tr("Rated"), tr("Guests cannot play"), picked_.settings.rated);
        }
        toggle(ui, "listed", foot.cut_left(208, 16), tr("Listed"),
               listed_ ? tr("Anyone in the lobby") : tr("Only with the link"), listed_);
        const bool create =
            button(ui, "start", foot.cut_right(200, 16), tr("Create"), Look::Primary, !is_sent_);
        label(ui, foot, problem_, font::small, ui.theme.danger, Align::Right, 3);
        if ((create || entered) && !is_sent_) send(app);
    }

private:
    GameSetup setup(const App& app) const {
        return {
            .player = app.session().account().player(),
            .opened = listed_,
            .slow_games = picked_.format != TournamentFormat::Arena && app.server->venue() == Venue::Remote,
            .time_odds = false};
    }

    void draw_schedule(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(20);
        caption(ui, area, tr("Format"));
        std::vector<Option> formats;
        for (const auto format :
             {TournamentFormat::Swiss, TournamentFormat::RoundRobin, TournamentFormat::Arena})
            formats.push_back({std::string(proto::wire_name(format)), format_wording(format).name});
        std::string format(proto::wire_name(picked_.format));
        choice(ui, "format", area, formats, 3, format);
        picked_.format = proto::from_wire_name<TournamentFormat>(format);
        explanation(ui, area, format_wording(picked_.format).detail, 2);

        const Rect row = area.cut_top(58, 16);
        draw_length(ui, row.column(0, 2));
        Rect pause = row.column(1, 2);
        caption(ui, pause,
                picked_.format == TournamentFormat::Arena ? tr("Pause between games")
                                                          : tr("Pause between rounds"));
        step_through(ui, "pause", pause, round_pauses, picked_.pause);
        clock_.draw(app, area, setup(app), picked_.settings);
        draw_start(ui, area);
    }

    void draw_length(Ui& ui, Rect area) {
        if (picked_.format == TournamentFormat::Arena) {
            caption(ui, area, tr("Length"));
            return step_through(ui, "length", area, arena_lengths, picked_.duration);
        }
        if (picked_.format == TournamentFormat::RoundRobin) {
            caption(ui, area, tr("Each pair meets"));
            std::string meetings = picked_.twice ? "twice" : "once";
            choice(ui, "meetings", area, {{"once", tr("Once")}, {"twice", tr("Twice")}}, 2, meetings);
            picked_.twice = meetings == "twice";
            return;
        }
        caption(ui, area, tr("Rounds"));
        int& rounds = *picked_.rounds;
        rounds += stepper(ui, "rounds", area, std::to_string(rounds), rounds > 1,
                          rounds < proto::most_swiss_rounds);
    }

    void draw_start(Ui& ui, Rect area) {
        caption(ui, area, tr("It starts"));
        choice(ui, "begins", area, {{"by_hand", tr("When I say")}, {"at", tr("At a set time")}}, 2, begins_);
        if (begins_ != "at") return;
        const Rect row = area.cut_top(34);
        days_ahead_ += stepper(ui, "day", row.column(0, 2, 6), day_ahead_text(days_ahead_), days_ahead_ > 0,
                               days_ahead_ < most_days_ahead);
        text_field(ui, "time", row.column(1, 2, 6), time_, tr("Local time, such as 19:30"));
    }

    std::string problem_in(const proto::TournamentPlan& plan) const {
        if (plan.name.empty()) return tr("Give the tournament a name.");
        if (begins_ != "at") return {};
        if (!plan.starts_at) return tr("Write the time as hours and minutes, such as 19:30.");
        return plan.starts_at <= calendar_now() ? tr("That time has passed.") : "";
    }

    void send(App& app) {
        proto::TournamentPlan plan = picked_;
        plan.name = name_.text();
        plan.settings = setup(app).fit(plan.settings);
        if (begins_ == "at") plan.starts_at = local_date(calendar_now(), days_ahead_, time_.text());
        const proto::request::CreateTournament request{fit_plan(plan), key_};
        problem_ = problem_in(request.plan);
        app.ui.redraw_in(0ms);
        if (!problem_.empty()) return;
        is_sent_ = true;
        app.session().ask(request, [this, &app, weak = weak_from_this(), request](const auto& response) {
            if (weak.lock() != app.screen()) return;
            if (response.reply) return app.go(tournament_screen(response.reply->tournament.code));
            is_sent_ = false;
            problem_ = tournament_refusal_text({response.error, request});
        });
    }

    GameMenu menu_;
    /// What does not suit the format stays, for when that changes back.
    proto::TournamentPlan picked_{
        .format = TournamentFormat::Swiss, .rounds = 5, .duration = 30min, .pause = 10s};
    LineEditor name_;
    ClockChooser clock_;
    bool listed_ = true;
    std::string begins_ = "by_hand";
    int days_ahead_ = 0;
    LineEditor time_{5};
    std::string key_;
    std::string problem_;
    bool shown_ = false;
    bool is_sent_ = false;
};

}  // namespace

void organise_tournament(App& app) {
    const proto::reply::Welcome& welcome = *app.session().account().welcome();
    if (welcome.player.account || welcome.host) return app.go(std::make_shared<NewTournament>(app));
    app.open_dialog(confirm_dialog(
        {tr("Organising needs an account"),
         tr("It keeps the tournament yours on any device. Guests can still play in it, unless it is rated."),
         tr("Register")},
        [](App& same) { same.open_dialog(register_dialog(same)); }));
}

}  // namespace gomoku::client
