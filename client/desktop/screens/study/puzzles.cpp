#include "client/desktop/assets/assets.hpp"
#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/screens.hpp"
#include "common/coach/puzzle_file.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

/// There is a set of puzzles for each grade, and a last one from the player's own games.
constexpr int own_set = coach::grade_count;
constexpr Millis reply_delay{350};

PuzzleProgress search_games(const GameLibrary& library, const std::set<std::string>& searched,
                            const std::stop_token& stop) {
    constexpr std::size_t games_at_a_time = 5;
    PuzzleProgress found;
    for (const std::string& name : library.names()) {
        if (stop.stop_requested() || found.searched.size() == games_at_a_time) break;
        const auto game = searched.contains(name) ? std::nullopt : library.read(name);
        if (!game || !game->record.result) continue;
        found.searched.insert(name);
        const std::vector<coach::Ply> plies = coach::plies_of(game->record);
        for (const Colour colour : {Colour::Black, Colour::White}) {
            if (game->own_colour == other(colour) || game->record.size == 3) continue;
            for (const coach::Puzzle& puzzle : coach::missed_wins(plies, colour, stop))
                found.own.push_back(coach::puzzle_text(puzzle));
        }
    }
    return found;
}

/// One try at one puzzle.
struct Attempt {
    enum class State : std::uint8_t { Solving, Waiting, Failed, Solved };

    explicit Attempt(const coach::Puzzle& puzzle) : game(puzzle.position), win(puzzle.win) {}

    Game game;
    engine::ForcedWin win;  ///< From the solver's last turn.
    State state = State::Solving;
    Millis reply_at{0};
    bool hint_shown = false;
    bool solution_shown = false;
};

class Puzzles : public Screen {
public:
    explicit Puzzles(App& app) {
        std::vector<coach::Puzzle> starters = coach::parse_puzzle_file(assets::starter_puzzles()).value();
        for (coach::Puzzle& puzzle : starters)
            sets_[coach::grade_of(puzzle.win) - 1].push_back(std::move(puzzle));
        load_own(app);
        search(app);
        int first = 0;
        while (first + 1 < own_set && !next_unsolved(app, first, 0)) ++first;
        open_set(app, first);
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        follow_jobs(app);
        BoardLayout layout(ui.canvas.area());
        if (back_button(ui, layout.bar, tr("Home")) || ui.take_key(Key::Escape)) app.go_home();
        draw_settings_button(app, layout.bar);
        bar_title(ui, layout.bar, tr("Puzzles"));
        draw_task(app, layout.side.cut_top(216, 8));
        draw_sets(app, layout.side);
        if (const auto at = board_point(ui, board_, layout.board, scene(app)); at && attempt_) play(app, *at);
    }

private:
    using State = Attempt::State;

    const coach::Puzzle& puzzle() const { return sets_[set_][index_]; }
    Colour solver() const { return puzzle().position.setup.to_move; }

    static bool is_solved(const App& app, const coach::Puzzle& puzzle) {
        return app.profile.puzzles.solved.contains(coach::position_text(puzzle));
    }

    std::optional<std::size_t> next_unsolved(const App& app, int set, std::size_t from) const {
        for (std::size_t i = from; i < sets_[set].size(); ++i) {
            if (!is_solved(app, sets_[set][i])) return i;
        }
        return std::nullopt;
    }

    void load_own(const App& app) {
        sets_[own_set].clear();
        for (const std::string& text : app.profile.puzzles.own) {
            if (auto puzzle = coach::parse_puzzle(text)) sets_[own_set].push_back(std::move(*puzzle));
        }
    }

    void search(App& app) {
        search_.start([library = app.profile.games(), searched = app.profile.puzzles.searched](
                          const std::stop_token& stop) { return search_games(library, searched, stop); });
    }

    void open_set(const App& app, int set) {
        set_ = set;
        offset_ = 0;
        open(next_unsolved(app, set, 0).value_or(0));
    }

    void open(std::size_t index) {
        defence_.cancel();
        index_ = index;
        attempt_.reset();
        if (index < sets_[set_].size()) attempt_.emplace(puzzle());
    }

    void open_next(const App& app) {
        if (index_ + 1 < sets_[set_].size())
            return open(next_unsolved(app, set_, index_ + 1).value_or(index_ + 1));
        open_set(app, set_ + 1 < own_set ? set_ + 1 : set_);
    }

    void follow_jobs(App& app) {
        if (const auto found = search_.take(); found && !found->searched.empty()) {
            app.profile.puzzles.merge(*found);
            app.profile.save();
            load_own(app);
            if (!attempt_) open_set(app, set_);
            search(app);
        }
        if (search_.running() || defence_.running()) app.ui.redraw_in(Millis{50});
        if (!attempt_ || app.ui.now() < attempt_->reply_at) return;
        const auto defence = defence_.take();
        if (!defence) return;
        attempt_->game = coach::after(attempt_->game, defence->reply);
        attempt_->state = defence->win ? State::Solving : State::Failed;
        if (defence->win) attempt_->win = *defence->win;
        app.sound(Cue::Stone);
    }

    void play(App& app, Point at) {
        Attempt& attempt = *attempt_;
        const Game before = attempt.game;
        if (attempt.state != State::Solving || !try_stone(app, attempt.game, at)) return;
        attempt.hint_shown = false;
        if (!attempt.game.ending()) {
            attempt.state = State::Waiting;
            attempt.reply_at = app.ui.now() + reply_delay;
            return defence_.start([before, win = attempt.win, at](const std::stop_token& stop) {
                coach::Analyst analyst(coach::usual_nodes, stop);
                return coach::defend(before, win, at, analyst);
            });
        }
        attempt.state = attempt.game.ending()->winner ? State::Solved : State::Failed;
        if (attempt.state == State::Failed || attempt.solution_shown) return;
        app.sound(Cue::Win);
        app.profile.puzzles.solved.insert(coach::position_text(puzzle()));
        app.profile.save();
    }

    BoardScene scene(const App& app) const {
        if (!attempt_) return {};
        BoardScene scene = scene_at(attempt_->game, app.profile.preferences.move_numbers);
        if (attempt_->state != State::Solving) return scene;
        scene.ghost = solver();
        if (attempt_->solution_shown) show_forced_win(scene, attempt_->win, solver());
        if (attempt_->hint_shown) scene.marks.push_back({attempt_->win.line.front(), app.ui.theme.advice});
        return scene;
    }

    Wording task() const {
        if (!attempt_) {
            return {search_.running() ? tr("Searching your games…") : tr("None of your own yet"),
                    tr("When you miss a forced win in a game, it turns up here as a puzzle.")};
        }
        if (attempt_->state == State::Failed)
            return {tr("That lets the win go"), tr("No forced win is in sight after this reply.")};
        if (attempt_->state == State::Solved && attempt_->solution_shown)
            return {tr("That is the solution"), tr("Start again and play it from memory to solve it.")};
        if (attempt_->state == State::Solved) return {tr("Solved"), tr("Five in a row.")};
        return {tr("{0} to play and win", colour_name(solver(), puzzle().position.size)),
                forced_win_text(solver(), attempt_->win, puzzle().position.size)};
    }

    void draw_task(App& app, const Rect& box) {
        Ui& ui = app.ui;
        const bool solved = attempt_ && attempt_->state == State::Solved;
        const bool failed = attempt_ && attempt_->state == State::Failed;
        const bool solving = attempt_ && attempt_->state == State::Solving;
        panel(ui, box);
        Rect area = box.inset(14);
        const Rect second = area.cut_bottom(36, 6);
        const Rect first = area.cut_bottom(36, 6);
        Rect head = area.cut_top(40, 12);
        if (attempt_) {
            draw_colour_badge(ui, head.cut_left(40, 12), solver(), puzzle().position.size);
            const std::string rules = rules_wording(std::string(id_of(puzzle().position.rules))).name;
            label(ui, head.cut_bottom(17), tr("Puzzle {0} · {1}", index_ + 1, rules), font::small,
                  ui.theme.quiet);
        }
        const Wording wording = task();
        label(ui, head, wording.name, font::heading,
              solved   ? ui.theme.good
              : failed ? ui.theme.danger
                       : ui.theme.text);
        paragraph(ui, area, wording.detail, {13.5}, ui.theme.text.faded(0.85));

        if (button(ui, "hint", first.column(0, 2, 6), tr("Hint"), Look::Plain, solving) ||
            (solving && ui.take_key(Key::H, true)))
            attempt_->hint_shown = true;
        if (button(ui, "solution", first.column(1, 2, 6), tr("Solution"), Look::Plain, solving || failed)) {
            if (failed) open(index_);
            attempt_->solution_shown = true;
        }
        if (button(ui, "again", second.column(0, 2, 6), tr("Start again"),
                   failed ? Look::Primary : Look::Plain, attempt_ && !attempt_->game.history().empty()) ||
            (failed && ui.take_key(Key::Enter)))
            open(index_);
        if (button(ui, "next", second.column(1, 2, 6), tr("Next puzzle"),
                   solved ? Look::Primary : Look::Plain, attempt_.has_value()) ||
            (solved && ui.take_key(Key::Enter)))
            open_next(app);
    }

    void draw_sets(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(14);
        std::string set = std::to_string(set_);
        bool changed = choice(
            ui, "set", area,
            {{"0", tr("Easy")}, {"1", tr("Medium")}, {"2", tr("Hard")}, {"3", tr("Fiendish")}}, 4, set);
        changed =
            choice(ui, "set", area, {{"4", tr("From my games ({0})", sets_[own_set].size())}}, 1, set) ||
            changed;
        if (changed) open_set(app, std::stoi(set));

        const std::vector<coach::Puzzle>& puzzles = sets_[set_];
        if (puzzles.empty()) return;
        area.cut_top(6);
        const auto solved =
            std::ranges::count_if(puzzles, [&](const auto& each) { return is_solved(app, each); });
        caption(ui, area, tr("Solved: {0} of {1}", solved, puzzles.size()));
        constexpr int across = 6;
        const int count = static_cast<int>(puzzles.size());
        rows(ui, "puzzles", area, (count + across - 1) / across, 40, offset_, [&](int row, Rect line) {
            for (int i = across * row; i < std::min(count, across * (row + 1)); ++i)
                draw_number(app, line.column(i % across, across, 6).inset(0, 3), i);
        });
    }

    void draw_number(App& app, const Rect& box, std::size_t index) {
        Ui& ui = app.ui;
        const std::string number = std::to_string(index + 1);
        const bool solved = is_solved(app, sets_[set_][index]);
        const Touch touch = ui.touch("puzzle." + number, box, number);
        control_face(ui, touch, box, solved ? ui.theme.panel.towards(ui.theme.good, 0.22) : ui.theme.control);
        if (index == index_ && !touch.focused) ui.canvas.outline(box, ui.theme.accent, control_radius, 2);
        if (solved) draw_icon(ui, Icon::Tick, box.centre(), ui.theme.good);
        if (!solved) label(ui, box, number, font::strong, ui.theme.text, Align::Centre);
        if (touch.clicked) open(index);
    }

    std::array<std::vector<coach::Puzzle>, own_set + 1> sets_;
    int set_ = 0;
    std::size_t index_ = 0;
    std::optional<Attempt> attempt_;  ///< Empty if the set has no puzzles.
    BoardView board_;
    double offset_ = 0;
    Job<coach::Defence> defence_;
    Job<PuzzleProgress> search_;
};

}  // namespace

ScreenPtr puzzles_screen(App& app) {
    return std::make_shared<Puzzles>(app);
}

}  // namespace gomoku::client
