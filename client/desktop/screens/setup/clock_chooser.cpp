#include "client/desktop/screens/setup/clock_chooser.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "client/desktop/screens/setup/game_form.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;

namespace {

std::string no_clock_text(const App& app, bool is_local) {
    if (is_local) return tr("Take as long as you like.");
    const auto* welcome = app.server ? &app.session().account().welcome() : nullptr;
    const Millis grace =
        welcome != nullptr && *welcome ? (*welcome)->limits.claim_after : OwnServer::claim_after();
    return tr(
        "Think as long as you like. But if you leave on your turn, your opponent may claim the win "
        "after {0} s.",
        grace / 1s);
}

std::string clock_explanation(const App& app, const proto::Settings& game, bool is_local) {
    if (game.days_per_move) {
        std::string text = tr("Come and go as you like: only the deadline of each move counts.");
        if (app.session().account().player().account) return text;
        return text + " " + tr("Register to play it on other devices too.");
    }
    if (!game.clock) return no_clock_text(app, is_local || game.bot);
    const TimeControl& clock = *game.clock;
    if (clock.opponent_base) {
        return tr("You have {0} min, and your opponent {1} min. A game with odds is not rated.",
                  clock.base / 1min, *clock.opponent_base / 1min);
    }
    if (clock.periods == 0)
        return tr("{0} min each, and {1} s more with every move.", clock.base / 1min, clock.increment / 1s);
    return tr("{0} min each, then {1} × {2} s. A period is spent only if you use all of it.",
              clock.base / 1min, clock.periods, clock.period / 1s);
}

/// A captioned row of numbers. `zero` is what to call 0, where it is no number.
long pick_number(Ui& ui, Rect& area, const std::string& id, const std::string& name,
                 std::initializer_list<int> values, long now, const std::string& zero = "0") {
    caption(ui, area, name);
    std::vector<Option> options;
    for (const int value : values)
        options.push_back({std::to_string(value), value == 0 ? zero : std::to_string(value)});
    std::string chosen = std::to_string(now);
    choice(ui, id, area, options, 9, chosen);
    area.cut_top(8);
    return std::stol(chosen);
}

class ClockDialog : public Screen {
public:
    ClockDialog(GameSetup setup, std::shared_ptr<proto::Settings> game, bool is_local)
        : setup_(std::move(setup)), game_(std::move(game)), is_local_(is_local) {
        if (!game_->clock && !game_->days_per_move) set_kind("increment");
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        const Rect room = dialog_frame(app, tr("Clock"), 520, 384);
        Rect area = room;
        Rect foot = area.cut_bottom(40, 8);
        std::string kind = game_->days_per_move        ? "slow"
                           : game_->clock->periods > 0 ? "byo_yomi"
                                                       : "increment";
        std::vector<Option> kinds{{"increment", tr("Increment"), !setup_.opponent_is_away},
                                  {"byo_yomi", tr("Byo-yomi"), !setup_.opponent_is_away}};
        if (setup_.allows_slow()) kinds.push_back({"slow", tr("Slow game")});
        if (choice(ui, "kind", area, kinds, static_cast<int>(kinds.size()), kind)) set_kind(kind);
        area.cut_top(8);
        if (auto& days = game_->days_per_move) {
            days = static_cast<int>(
                pick_number(ui, area, "days", tr("Days a move"), {1, 2, 3, 4, 5, 7, 10, 14}, *days));
        } else {
            draw_clock(ui, area, *game_->clock);
        }
        const bool done = button(ui, "dialog.yes", foot.cut_right(104, 16), tr("OK"), Look::Primary);
        label(ui, foot, clock_explanation(app, *game_, is_local_), font::small, ui.theme.quiet, Align::Left,
              2);
        if (done || dialog_close_button(ui, room) || ui.take_key(Key::Enter)) app.close_dialog();
    }

private:
    void set_kind(const std::string& kind) {
        const TimeControl before = std::exchange(game_->clock, std::nullopt).value_or(TimeControl{10min});
        game_->days_per_move.reset();
        if (kind == "slow") game_->days_per_move = usual_days_per_move;
        if (kind == "increment") game_->clock = {.base = before.base, .increment = 5s};
        if (kind == "byo_yomi") game_->clock = {.base = before.base, .periods = 3, .period = 30s};
        if (game_->clock) game_->clock->opponent_base = before.opponent_base;
    }

    void draw_clock(Ui& ui, Rect area, TimeControl& clock) const {
        clock.base = 1min * pick_number(ui, area, "minutes",
                                        clock.opponent_base ? tr("Your minutes") : tr("Minutes each"),
                                        {1, 2, 3, 5, 10, 15, 20, 30, 60}, clock.base / 1min);
        if (clock.periods == 0) {
            clock.increment = 1s * pick_number(ui, area, "increment", tr("Seconds more with every move"),
                                               {0, 1, 2, 3, 5, 10, 15, 30, 60}, clock.increment / 1s);
        } else {
            clock.periods = static_cast<int>(
                pick_number(ui, area, "periods", tr("Periods"), {1, 2, 3, 5, 10}, clock.periods));
            clock.period = 1s * pick_number(ui, area, "period", tr("Seconds in a period"),
                                            {5, 10, 15, 20, 30, 60}, clock.period / 1s);
        }
        if (!setup_.time_odds) return;
        const Millis theirs = 1min * pick_number(ui, area, "odds", tr("Your opponent's minutes"),
                                                 {0, 1, 2, 3, 5, 10, 15, 30, 60},
                                                 clock.opponent_base.value_or(0ms) / 1min, tr("Same"));
        clock.opponent_base = theirs > 0ms && theirs != clock.base ? std::optional(theirs) : std::nullopt;
    }

    GameSetup setup_;
    std::shared_ptr<proto::Settings> game_;  ///< It has either a clock or days.
    bool is_local_;
};

}  // namespace

void ClockChooser::draw(App& app, Rect& area, const GameSetup& setup, proto::Settings& picked,
                        bool is_local) {
    Ui& ui = app.ui;
    if (edited_) {
        picked.clock = edited_->clock;
        picked.days_per_move = edited_->days_per_move;
        if (edited_.use_count() == 1) edited_.reset();
    }
    const proto::Settings game = setup.fit(picked);
    const bool is_preset =
        !game.days_per_move && (!game.clock || std::ranges::count(clock_presets, *game.clock) > 0);
    const std::string name = game.days_per_move ? days_a_move_text(*game.days_per_move)
                             : game.clock       ? time_control_text(*game.clock, 0)
                                                : "none";
    caption(ui, area, is_preset ? tr("Clock") : tr("Clock") + " · " + name);

    std::vector<Option> options{{"none", tr("None"), !setup.opponent_is_away}};
    for (const TimeControl& preset : clock_presets)
        options.push_back({time_control_text(preset), time_control_text(preset), !setup.opponent_is_away});
    Rect row = area.cut_top(34, 6);
    const Rect other = row.cut_right(68, 6);
    if (std::string chosen = is_preset ? name : ""; choice(ui, "clock", row, options, 6, chosen)) {
        const auto* preset = std::ranges::find(clock_presets, chosen,
                                               [](const auto& each) { return time_control_text(each); });
        picked.clock = preset == clock_presets.end() ? std::nullopt : std::optional(*preset);
        picked.days_per_move.reset();
    }
    if (button(ui, "clock.other", other, tr("Other…"))) {
        edited_ = std::make_shared<proto::Settings>(game);
        app.open_dialog(std::make_shared<ClockDialog>(setup, edited_, is_local));
    }
    if (!is_preset) ui.canvas.outline(other, ui.theme.accent, control_radius, 1.4);
    explanation(ui, area,
                setup.opponent_is_away
                    ? tr("They are offline, so it is a slow game, and waits for their answer.")
                    : clock_explanation(app, game, is_local),
                2);
}

}  // namespace gomoku::client
