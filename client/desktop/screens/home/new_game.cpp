#include "client/desktop/screens/club.hpp"
#include "client/desktop/screens/table/invitation.hpp"
#include "client/desktop/ui/board_view.hpp"
#include "client/session/lobby/game_setup.hpp"
#include "common/engine/levels/player.hpp"
#include "proto/text.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using namespace std::chrono_literals;

/// What a server offers, by id.
struct Menu {
    std::vector<std::string> rules;
    std::vector<std::string> openings;
    std::vector<std::string> levels;
};

Menu menu_of(const App& app, Venue venue) {
    if (venue == Venue::Remote) {
        const proto::reply::Welcome& welcome = *app.session().account().welcome();
        return {welcome.rules, welcome.openings, welcome.bots};
    }
    Menu menu;
    for (const RuleSet& rules : rule_sets()) menu.rules.emplace_back(rules.id);
    for (const Opening opening : openings()) menu.openings.emplace_back(id_of(opening));
    for (const std::string_view level : engine::level_ids()) menu.levels.emplace_back(level);
    return menu;
}

std::vector<Option> options_for(const std::vector<std::string>& ids, Wording (*wording)(const std::string&),
                                std::size_t most) {
    std::vector<Option> options;
    for (const std::string& id : ids) {
        if (options.size() < most) options.push_back({id, wording(id).name});
    }
    return options;
}

void keep_on_menu(std::string& id, const std::vector<std::string>& ids, std::size_t otherwise) {
    if (!ids.empty() && std::ranges::count(ids, id) == 0) id = ids[std::min(otherwise, ids.size() - 1)];
}

/// Has room for its lines whatever it says, so that nothing below it moves.
void explanation(Ui& ui, Rect& area, const std::string& text, int lines) {
    Rect box = area.cut_top(19 * lines, 10);
    paragraph(ui, box, text, font::small, ui.theme.quiet);
}

void caption_with_lesson(App& app, Rect& area, const std::string& text, std::string_view lesson) {
    Rect row{area.x + 8, area.y - 4, area.w, 24};
    draw_lesson_link(app, row, lesson);
    caption(app.ui, area, text);
}

class NewGame : public Screen {
public:
    NewGame(const App& app, Venue venue, ScreenPtr back, std::optional<records::Start> start)
        : venue_(venue),
          back_(std::move(back)),
          start_(std::move(start)),
          menu_(menu_of(app, venue)),
          picked_(app.profile.preferences.game),
          level_(app.profile.preferences.level),
          internet_(same_server(app) && app.server->internet().is_chosen()) {
        keep_on_menu(picked_.rules, menu_.rules, 0);
        keep_on_menu(picked_.opening, menu_.openings, 0);
        keep_on_menu(level_, menu_.levels, 1);
        picked_.size = std::clamp(picked_.size.value_or(Variant{}.size), RuleSet{}.min_size, max_board_size);
        if (picked_.colour == proto::ColourChoice::Unknown) picked_.colour = proto::ColourChoice::Random;
        if (start_)
            picked_.colour = position().turn().next_stone() == Colour::Black ? proto::ColourChoice::Black
                                                                             : proto::ColourChoice::White;
    }

    /// For a seek or, with a rival, a challenge, in place of a room.
    void search_for(std::optional<proto::PlayerInfo> rival) {
        searching_ = true;
        rival_ = std::move(rival);
        if (!rival_) picked_.colour = proto::ColourChoice::Random;
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        if (!searching_ || app.is_playing()) app.return_to_a_game_in_play();
        const bool is_on_server = same_server(app) && app.session().account().welcome();
        Rect area = ui.canvas.area();
        Rect bar = cut_top_bar(area);
        if (back_button(ui, bar, tr("Back")) || ui.take_key(Key::Escape))
            back_ ? app.go(back_) : app.go_home();
        draw_settings_button(app, bar);

        const bool is_tall = start_ || venue_ == Venue::Hosted;
        area = area.centred(896, venue_ == Venue::Remote || searching_ ? 572 : is_tall ? 550 : 526);
        label(ui, area.cut_top(36, 12), title(), font::title, ui.theme.text);
        Rect foot = area.cut_bottom(46, 16);
        const Rect left = area.column(0, 2, 16);
        const Rect right = area.column(1, 2, 16);
        start_ ? draw_position(ui, left) : draw_game(app, left);
        searching_ ? draw_search(app, right) : draw_players(app, right);
        if (is_on_server) draw_rated_switch(app, foot.cut_left(220, 16), picked_.rated, setup(app));
        const Rect start_box = foot.cut_right(200, 16);
        label(ui, foot, settings_summary(settings(app)), font::body, ui.theme.quiet, Align::Right);
        if (button(ui, "start", start_box, start_text(app), Look::Primary) || ui.take_key(Key::Enter)) {
            if (same_server(app)) return begin(app);
            leave_politely(app, [this, self = shared_from_this()](App& same) { begin(same); });
        }
    }

private:
    /// A server that is hosting carries on, since others may be on it.
    bool same_server(const App& app) const {
        return app.server && app.client().shared() && app.server->venue() == venue_;
    }

    std::string start_text(const App& app) const {
        if (searching_) return rival_ ? tr("Send the challenge") : tr("Find an opponent");
        return venue_ == Venue::Hosted && !same_server(app) ? tr("Start hosting") : tr("Start the game");
    }

    std::string title() const {
        if (searching_) return rival_ ? tr("Challenge a player") : tr("Quick pairing");
        if (venue_ == Venue::Computer) return tr("Play the computer");
        if (venue_ == Venue::Pair) return tr("Two at this screen");
        return venue_ == Venue::Hosted ? tr("Host a game") : tr("New game");
    }

    bool against_computer() const { return venue_ == Venue::Computer || opponent_ == "computer"; }

    GameSetup setup(const App& app) const {
        GameSetup limits{.start = start_, .opponent = rival_};
        if (against_computer()) limits.bot = level_;
        if (same_server(app) && app.session().account().welcome())
            limits.player = app.session().account().player();
        limits.for_anyone = searching_ && !rival_;
        limits.opened = opened_;
        return limits;
    }

    /// What was picked stays as it is, for when the rules change back.
    proto::Settings settings(const App& app) const { return setup(app).fit(picked_); }

    bool against_engine() const { return rival_ && rival_->engine; }

    Game position() const {
        Game game(start_->variant);
        for (const Move& move : start_->moves) game.play(action_for(move));
        return game;
    }

    void draw_position(Ui& ui, const Rect& box) {
        const double side = std::min(box.w, box.h);
        board_.draw(ui, box.centred(side, side), {.board = position().board(), .ornament = true});
    }

    void draw_game(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(20);
        caption_with_lesson(app, area, tr("Rules"), "renju");
        choice(ui, "rules", area, options_for(menu_.rules, rules_wording, 6), 3, picked_.rules);
        explanation(ui, area, rules_wording(picked_.rules).detail, 2);

        caption(ui, area, tr("Board"));
        draw_size(ui, area.cut_top(34, 24), *settings(app).size);

        caption_with_lesson(app, area, tr("Opening"), "swap2");
        auto options = options_for(menu_.openings, opening_wording, 6);
        proto::Settings tried = settings(app);
        std::string opening = tried.opening;
        for (Option& option : options) {
            tried.opening = option.id;
            option.enabled = setup(app).allows(tried);
        }
        if (choice(ui, "opening", area, options, 3, opening)) picked_.opening = opening;
        const bool lacks_centre = opening != picked_.opening && tried.size != 3;
        explanation(ui, area,
                    against_engine() ? tr("An engine takes only the free opening.")
                    : lacks_centre
                        ? tr("{0} needs a board with a centre point.", opening_wording(picked_.opening).name)
                        : opening_wording(opening).detail,
                    2);
    }

    void draw_size(Ui& ui, Rect row, int size) {
        const bool fixed = size < RuleSet{}.min_size;
        ui.canvas.fill(row, ui.theme.well, control_radius);
        if (icon_button(ui, "size.less", row.cut_left(56), Icon::Minus, tr("Smaller"),
                        size > RuleSet{}.min_size))
            picked_.size = size - 1;
        if (icon_button(ui, "size.more", row.cut_right(56), Icon::Plus, tr("Larger"),
                        !fixed && size < max_board_size))
            picked_.size = size + 1;
        label(ui, row, fmt::format("{0} × {0}", size), font::strong, ui.theme.text, Align::Centre);
    }

    void draw_players(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(20);
        draw_opponent(ui, area);
        draw_clock(app, area);
        draw_colour(ui, area, *settings(app).size);
        if (venue_ != Venue::Hosted && venue_ != Venue::Remote) return;
        area.cut_top(venue_ == Venue::Remote ? 6 : 18);
        draw_listing(ui, area);
        if (venue_ == Venue::Hosted) draw_reach(ui, area);
    }

    void draw_reach(Ui& ui, Rect& area) {
        area.cut_top(18);
        caption(ui, area, tr("Who can reach it"));
        choose_reach(ui, area, internet_);
        explanation(ui, area,
                    internet_ ? tr("Asks your router to open a port to this game, for anyone in the world, "
                                   "until you stop hosting.")
                              : tr("For friends on your own network. Your router is asked for nothing."),
                    2);
    }

    void draw_listing(Ui& ui, Rect& area) {
        caption(ui, area, tr("Who can find it"));
        std::string listed = opened_ ? "yes" : "no";
        choice(ui, "listed", area, {{"no", tr("Only with the link")}, {"yes", tr("Anyone in the lobby")}}, 2,
               listed);
        opened_ = listed == "yes";
    }

    std::string no_clock_text(const App& app) const {
        if (against_computer() || venue_ == Venue::Pair) return tr("Take as long as you like.");
        const auto* welcome = same_server(app) ? &app.session().account().welcome() : nullptr;
        const Millis grace =
            welcome != nullptr && *welcome ? (*welcome)->limits.claim_after : OwnServer::claim_after();
        return tr(
            "Think as long as you like. But if you leave on your turn, your opponent may claim the win "
            "after {0} s.",
            grace / 1s);
    }

    void draw_search(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(20);
        caption(ui, area, tr("Opponent"));
        Rect opponent = area.cut_top(rival_ ? 28 : 40, 12);
        if (rival_) {
            draw_name(app, "", opponent.cut_top(28), *rival_, {.font = font::heading});
        } else {
            paragraph(ui, opponent,
                      tr("Someone near your rating who asks for the same game. Colours are drawn by lot."),
                      font::small, ui.theme.quiet);
        }
        draw_any_clock(ui, area);
        explanation(ui, area, picked_.clock ? clock_explanation() : no_clock_text(app), 2);
        if (!rival_) return;
        draw_colour(ui, area, *settings(app).size);
        area.cut_top(6);
        draw_listing(ui, area);
    }

    void draw_any_clock(Ui& ui, Rect& area) {
        const auto pick = [&](const std::string& id, std::initializer_list<int> values, long now,
                              bool enabled) {
            std::vector<Option> options;
            for (const int value : values) {
                options.push_back({std::to_string(value),
                                   value == 0 && id == "minutes" ? "∞" : std::to_string(value), enabled});
            }
            std::string chosen = enabled ? std::to_string(now) : "";
            return choice(ui, id, area, options, 9, chosen) ? std::stol(chosen) : now;
        };
        const TimeControl before = picked_.clock.value_or(TimeControl{0ms, 0ms});
        caption(ui, area, tr("Minutes each"));
        const long minutes = pick("minutes", {1, 2, 3, 5, 10, 15, 30, 60, 0}, before.base / 1min, true);
        area.cut_top(12);
        caption(ui, area, tr("Seconds more with every move"));
        const long seconds =
            pick("increment", {0, 1, 2, 3, 5, 10, 15, 30, 60}, before.increment / 1s, minutes > 0);
        picked_.clock = minutes > 0 ? std::optional(TimeControl{minutes * 1min, seconds * 1s}) : std::nullopt;
    }

    void draw_colour(Ui& ui, Rect& area, int size) {
        caption(ui, area, start_ ? tr("Your colour") : tr("Who starts"));
        std::string colour(proto::wire_name(picked_.colour));
        choice(ui, "colour", area,
               {{"black", start_ ? colour_name(Colour::Black, size) : tr("You")},
                {"white", start_ ? colour_name(Colour::White, size) : tr("Your opponent")},
                {"random", tr("Toss a coin")}},
               3, colour);
        picked_.colour = proto::from_wire_name<proto::ColourChoice>(colour);
    }

    void draw_opponent(Ui& ui, Rect& area) {
        if (venue_ == Venue::Hosted) return;
        if (venue_ == Venue::Pair) {
            caption(ui, area, tr("Your opponent's name"));
            text_field(ui, "second_name", area.cut_top(38, 24), second_name_, tr("Friend"));
            return;
        }
        const bool remote = venue_ == Venue::Remote;
        caption(ui, area, remote ? tr("Opponent") : tr("Level"));
        if (remote)
            choice(ui, "opponent", area,
                   {{"person", tr("A person")}, {"computer", tr("The computer"), !menu_.levels.empty()}}, 2,
                   opponent_);
        auto options = options_for(menu_.levels, level_wording, 10);
        for (Option& option : options) option.enabled = against_computer();
        std::string level = against_computer() ? level_ : "";
        if (choice(ui, "level", area, options, 5, level)) level_ = level;
        explanation(ui, area,
                    against_computer() ? level_wording(level_).detail
                                       : tr("You get a link to send, and wait at the table."),
                    1);
        if (!remote) area.cut_top(10);
    }

    std::string clock_explanation() const {
        return tr("{0} min each, and {1} s more with every move.", picked_.clock->base / 1min,
                  picked_.clock->increment / 1s);
    }

    void draw_clock(App& app, Rect& area) {
        Ui& ui = app.ui;
        caption(ui, area, tr("Clock"));
        std::vector<Option> options{{"none", tr("None")}};
        for (const TimeControl& preset : clock_presets)
            options.push_back({time_control_text(preset), time_control_text(preset)});
        std::string chosen = picked_.clock ? time_control_text(*picked_.clock) : "none";
        choice(ui, "clock", area, options, 6, chosen);
        const auto* preset = std::ranges::find(clock_presets, chosen, time_control_text);
        picked_.clock = preset == clock_presets.end() ? std::nullopt : std::optional(*preset);
        const bool shared = venue_ == Venue::Remote || venue_ == Venue::Hosted;
        explanation(ui, area, picked_.clock ? clock_explanation() : no_clock_text(app), shared ? 2 : 1);
        if (venue_ != Venue::Remote) area.cut_top(10);
    }

    void begin(App& app) {
        if (!start_) app.profile.preferences.game = picked_;
        app.profile.preferences.level = level_;
        if (searching_) return send_search(app);
        const proto::Settings chosen = settings(app);
        if (!same_server(app)) {
            const std::string second = proto::clean_text(second_name_.text());
            if (!app.connect({venue_, {}, second.empty() ? tr("Friend") : second})) return;
        }
        app.client().create_room(chosen);
        if (venue_ == Venue::Hosted) app.server->open_to_internet(internet_);
        app.go(table_screen());
    }

    void send_search(App& app) const {
        app.client().leave_table();
        Pairing& pairing = app.session().pairing();
        rival_ ? pairing.challenge(*rival_, settings(app), app.ui.now())
               : pairing.seek(settings(app), app.ui.now());
        app.go(lobby_screen());
    }

    Venue venue_;
    ScreenPtr back_;
    std::optional<records::Start> start_;
    Menu menu_;
    proto::Settings picked_;
    std::string level_;
    bool internet_;  ///< It is never kept for a later hosting.
    std::string opponent_ = "person";
    LineEditor second_name_{longest_name};
    BoardView board_;
    bool opened_ = false;
    bool searching_ = false;
    std::optional<proto::PlayerInfo> rival_;
};

}  // namespace

void play_a_first_game(App& app) {
    if (!app.connect({Venue::Computer})) return;
    app.client().create_room({.colour = proto::ColourChoice::Black, .bot = "beginner", .listed = false});
    app.go(table_screen());
}

ScreenPtr new_game_screen(const App& app, Venue venue, ScreenPtr back, std::optional<records::Start> start) {
    return std::make_shared<NewGame>(app, venue, std::move(back), std::move(start));
}

ScreenPtr pairing_screen(const App& app, std::optional<proto::PlayerInfo> opponent) {
    auto screen = std::make_shared<NewGame>(app, app.server->venue(), app.screen(), std::nullopt);
    screen->search_for(std::move(opponent));
    return screen;
}

}  // namespace gomoku::client
