#include <atomic>

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/study/review_panels.hpp"
#include "client/desktop/screens/table/offer.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

/// A game as the engine sees it, with a board on which to try other moves.
class ReviewScreen : public Screen {
public:
    ReviewScreen(ReviewedGame game, Game start, ScreenPtr back)
        : game_(std::move(game)),
          start_(std::move(start)),
          back_(std::move(back)),
          shown_(game_.plies.size()) {
        if (!has_moves()) {
            begin_trial(start_);
            return;
        }
        reviewing_.start([plies = game_.plies, result = game_.record.result,
                          done = plies_done_](const std::stop_token& stop) {
            coach::Analyst analyst(coach::usual_nodes, stop);
            return coach::review(plies, result, analyst, [&](std::size_t count) { *done = count; });
        });
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        app.return_to_a_game_in_play();
        follow_jobs(ui);
        BoardLayout layout(ui.canvas.area());
        if (has_moves() && trial_ && ui.take_key(Key::Escape)) show(shown_);
        if (back_button(ui, layout.bar, tr("Back")) || ui.take_key(Key::Escape)) app.go(back_);
        draw_settings_button(app, layout.bar);
        bar_title(ui, layout.bar, tr("Game review"));

        if (has_moves()) {
            draw_tallies(ui, layout.side.cut_top(80, 6), game_);
            draw_chances(ui, layout.side.cut_top(std::clamp(layout.side.h * 0.22, 104.0, 168.0), 8));
        }
        draw_card(ui, layout.side.cut_top(188, 8));
        draw_retry(app, layout.side.cut_bottom(40, 8));
        if (draw_offer(app, Rect(layout.side).cut_bottom(request_height)))
            layout.side.cut_bottom(request_height, 8);
        if (has_moves() && layout.side.h >= 46) draw_list(ui, layout.side);
        draw_board(app, layout.board);
    }

private:
    /// A line of the player's own, from a position of the game.
    struct Trial {
        Game game;
        std::size_t given;  ///< How much of its history came before the line.
        std::optional<coach::Assessment> assessment;
    };

    bool has_moves() const { return !game_.plies.empty(); }
    int size() const { return game_.record.size; }
    const coach::Ply& last_ply() const { return game_.plies[shown_ - 1]; }
    const coach::ReviewedMove* fault() const { return game_.fault_before(shown_); }
    bool shows_a_missed_win() const { return fault() != nullptr && fault()->found.had && show_win_; }

    /// Where a better move would be made: before a fault, and otherwise here.
    Game fork() const { return fault() != nullptr ? last_ply().before : position(); }

    /// A forbidden move can't be played, so this stops short of it.
    Game position() const {
        if (shown_ == 0) return start_;
        return last_ply().is_foul() ? last_ply().before : coach::after(last_ply().before, last_ply().move);
    }

    void show(std::size_t position) {
        shown_ = position;
        steered_ = true;
        trial_.reset();
        assessing_.cancel();
        if (!has_moves()) begin_trial(start_);
    }

    void step(Stride stride) {
        if (trial_ && stride == Stride::Back && trial_->game.history().size() > trial_->given) {
            trial_->game.undo();
            return assess_trial();
        }
        if (stride == Stride::First) show(0);
        if (stride == Stride::Back) show(trial_ || shown_ == 0 ? shown_ : shown_ - 1);
        if (stride == Stride::Forward) show(std::min(shown_ + 1, game_.plies.size()));
        if (stride == Stride::Last) show(game_.plies.size());
    }

    void step_to_fault(int direction) {
        for (std::size_t at = shown_ + direction; at <= game_.plies.size(); at += direction) {
            if (game_.fault_before(at) != nullptr) return show(at);
        }
    }

    void begin_trial(const Game& from) {
        steered_ = true;
        trial_ = {from, from.history().size()};
        assess_trial();
    }

    void assess_trial() {
        trial_->assessment.reset();
        assessing_.start([game = trial_->game](const std::stop_token& stop) {
            return coach::Analyst(coach::usual_nodes, stop).assess(game);
        });
    }

    void follow_jobs(Ui& ui) {
        if (auto done = reviewing_.take()) {
            game_.review = std::move(*done);
            if (!steered_ && game_.review.decisive_move) shown_ = *game_.review.decisive_move + 1;
        }
        if (auto assessment = assessing_.take()) trial_->assessment = std::move(assessment);
        if (reviewing_.running() || assessing_.running()) ui.redraw_in(Millis{80});
    }

    BoardScene scene(const App& app) const {
        const Theme& theme = app.ui.theme;
        const Game game = trial_ ? trial_->game : shows_a_missed_win() ? fork() : position();
        BoardScene scene = scene_at(game, app.profile.preferences.move_numbers);
        const Colour mover = game.turn().next_stone();
        if (!game.ending()) scene.ghost = mover;
        if (trial_) {
            const auto& seen = trial_->assessment;
            if (seen && seen->win && show_win_) show_forced_win(scene, *seen->win, mover);
            if (seen && seen->best) scene.marks.push_back({*seen->best, theme.advice});
            return scene;
        }
        if (fault() == nullptr) return scene;
        const coach::Findings& found = fault()->found;
        const auto& win = found.had ? found.had : found.allowed;
        if (show_win_) show_line(scene, win ? win->line : found.expected, mover);
        if (found.best) scene.marks.push_back({*found.best, theme.advice});
        if (const Move& played = last_ply().move; played && scene.board.is_free(*played))
            scene.marks.push_back({*played, theme.forbidden});
        return scene;
    }

    void draw_board(App& app, const Rect& box) {
        Ui& ui = app.ui;
        const BoardScene shown = scene(app);
        const auto at = trial_ ? board_point(ui, board_, box, shown) : board_.draw(ui, box, shown);
        if (ui.take_key(Key::Left)) step(Stride::Back);
        if (ui.take_key(Key::Right)) step(Stride::Forward);
        if (ui.take_key(Key::Up)) step_to_fault(-1);
        if (ui.take_key(Key::Down)) step_to_fault(1);
        if (!at || !shown.board.is_free(*at)) return;
        if (!trial_) {
            const bool instead = shows_a_missed_win() || (fault() != nullptr && fault()->found.best == at);
            const Game from = instead ? fork() : position();
            if (from.ending()) return;
            begin_trial(from);
        }
        if (try_stone(app, trial_->game, *at)) assess_trial();
    }

    void draw_list(Ui& ui, const Rect& box) {
        panel(ui, box);
        Rect area = box.inset(8);
        if (game_.review.unrewarded) {
            label(ui, area.cut_top(30).inset(6, 0), upset_text(game_.review, game_.record.result, size()),
                  {13, 600}, ui.theme.text);
        }
        if (area.h < 30) return;
        if (const auto picked = draw_faults(ui, area, game_, shown_, faults_)) show(*picked);
    }

    void draw_chances(Ui& ui, const Rect& box) {
        panel(ui, box);
        Rect area = box.inset(14, 12);
        Rect head = area.cut_top(16, 8);
        if (!game_.ready()) {
            const std::size_t done = *plies_done_;
            label(ui, head, tr("Reviewing the moves: {0} of {1}", done, game_.plies.size()), font::caption,
                  ui.theme.quiet);
            return progress_bar(ui, area.centred(area.w, 8),
                                static_cast<double>(done) / static_cast<double>(game_.plies.size()));
        }
        label(ui, head.cut_right(120, 8), chance_text(game_.blacks_chance(shown_), size()), font::caption,
              ui.theme.text, Align::Right);
        label(ui, head, tr("Winning chances"), font::caption, ui.theme.quiet);
        if (const auto picked = draw_graph(ui, area, game_, shown_)) show(*picked);
    }

    Wording trial_wording() const {
        const Game& game = trial_->game;
        const auto& seen = trial_->assessment;
        const Colour mover = game.turn().next_stone();
        if (game.ending()) {
            const auto winner = game.ending()->winner;
            return {winner ? tr("{0} wins", colour_name(*winner, size())) : tr("Draw"), ""};
        }
        if (!seen) return {tr("Thinking…"), ""};
        const std::string best =
            tr("{0} to play. The engine suggests {1}.", colour_name(mover, size()), move_text(seen->best));
        return {chance_text(mover == Colour::Black ? seen->win_chance : 1 - seen->win_chance, size()),
                seen->win ? forced_win_text(mover, *seen->win, size()) : best};
    }

    Rgba heading_colour(const Theme& theme) const {
        if (trial_) return theme.accent;
        const coach::Judgement& judged = game_.review.moves[shown_ - 1].judged;
        return judged.reason == coach::Reason::AlreadyLost ? theme.quiet
                                                           : verdict_colour(theme, judged.verdict);
    }

    Wording move_wording() const {
        if (!game_.ready() || shown_ == 0)
            return {"", tr("Step through the game with the arrow keys, or click a point to try a move.")};
        const coach::ReviewedMove& move = game_.review.moves[shown_ - 1];
        if (move.judged.reason == coach::Reason::AlreadyLost)
            return {tr("A lost position"), explanation_of(last_ply(), move)};
        const std::string verdict = verdict_name(move.judged.verdict);
        if (game_.review.decisive_move != shown_ - 1) return {verdict, explanation_of(last_ply(), move)};
        return {game_.review.was_lost ? tr("{0}: this lost the game", verdict) : tr("The decisive mistake"),
                explanation_of(last_ply(), move)};
    }

    void draw_card(Ui& ui, const Rect& box) {
        panel(ui, box);
        if (trial_) ui.canvas.outline(box, ui.theme.accent, panel_radius, 2);
        Rect area = box.inset(14, 10);
        Rect head = area.cut_top(34);
        if (const auto stride = step_buttons(ui, head.cut_right(136), trial_ || shown_ > 0,
                                             !trial_ && shown_ < game_.plies.size()))
            step(*stride);
        label(ui, head,
              trial_ ? tr("Your own line") : move_heading(shown_, shown_ == 0 ? Move{} : last_ply().move),
              font::heading, ui.theme.text);
        area.cut_bottom(4);
        const Rect buttons = area.cut_bottom(34, 4);
        const Wording wording = trial_ ? trial_wording() : move_wording();
        if (!wording.name.empty())
            label(ui, area.cut_top(22, 4), wording.name, {15, 700}, heading_colour(ui.theme));
        paragraph(ui, area, wording.detail, {13.5}, ui.theme.text.faded(0.9));

        const bool has_win = trial_ ? trial_->assessment && trial_->assessment->win
                                    : fault() != nullptr && (fault()->found.had || fault()->found.allowed);
        const bool has_line = !trial_ && !has_win && fault() != nullptr && !fault()->found.expected.empty();
        const std::string way_back = has_moves() ? tr("Back to the game") : tr("To the start");
        if (button(ui, "try", buttons.column(0, 2), trial_ ? way_back : tr("Try a move"), Look::Plain,
                   trial_ || !fork().ending())) {
            trial_ ? show(shown_) : begin_trial(fork());
            ui.set_focus("");
        }
        std::string toggle = show_win_ && has_win ? tr("Hide the win") : tr("Show the win");
        if (has_line) toggle = show_win_ ? tr("Hide the line") : tr("Show the line");
        if (button(ui, "show_win", buttons.column(1, 2), toggle, Look::Plain, has_win || has_line))
            show_win_ = !show_win_;
    }

    void draw_retry(App& app, const Rect& box) {
        const Game from = trial_ ? trial_->game : fork();
        const std::string text = fault() != nullptr && !trial_ ? tr("Retry this move against the computer")
                                                               : tr("Play on against the computer");
        if (button(app.ui, "retry", box, text, Look::Primary, !from.ending()))
            app.go(new_game_screen(app, Venue::Computer, shared_from_this(),
                                   records::Start{from.variant(), from.moves()}));
    }

    ReviewedGame game_;
    Game start_;
    ScreenPtr back_;
    std::size_t shown_;     ///< How many moves are on the board.
    bool steered_ = false;  ///< The player has chosen what to look at.
    bool show_win_ = true;
    std::optional<Trial> trial_;
    BoardView board_;
    FaultList faults_;
    std::shared_ptr<std::atomic<std::size_t>> plies_done_ = std::make_shared<std::atomic<std::size_t>>(0);
    Job<coach::Review> reviewing_;
    Job<coach::Assessment> assessing_;
};

}  // namespace

void review(App& app, const records::Record& record, records::NodeId through, ScreenPtr back) {
    if (!app.admits_engine(record)) return;
    std::vector<coach::Ply> plies = coach::plies_of(record, through);
    records::Cursor end(record);
    if (plies.empty()) {
        end.go_to(through);
        end.to_end();
        if (end.why_no_play_on()) return app.toast(tr("No game can go on from this position."));
    }
    Game start = plies.empty() ? Game(coach::as_setup(rules_of(record), end.board(), end.to_move()))
                               : plies.front().before;
    // The tree is not copied: it may be a library of a million nodes.
    ReviewedGame game{
        {.size = record.size, .names = record.names, .result = coach::result_of(record, through)},
        std::move(plies)};
    app.go(std::make_shared<ReviewScreen>(std::move(game), std::move(start), std::move(back)));
}

}  // namespace gomoku::client
