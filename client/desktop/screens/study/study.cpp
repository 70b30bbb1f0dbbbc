#include <algorithm>
#include <utility>

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/desktop/screens/study/encoding_dialog.hpp"
#include "client/desktop/ui/board_view.hpp"
#include "client/text/file_wording.hpp"
#include "client/text/long_text.hpp"
#include "common/files/read_file.hpp"
#include "common/records/write.hpp"

namespace gomoku::client {
namespace {

using namespace ui;
using Games = std::vector<records::Record>;

std::string variation_letter(std::size_t index) {
    return index < 26 ? std::string(1, static_cast<char>('A' + index)) : std::to_string(index + 1);
}

/// How a file is read, and where in it the reader was before it was reopened.
struct StudiedFile {
    std::filesystem::path path;
    std::string encoding;  ///< Empty unless the reader chose one.
    std::size_t game = 0;
    records::NodeId node = records::no_node;
};

void open_studied_file(App& app, const StudiedFile& file);

void ask_for_encoding(App& app, const StudiedFile& file) {
    app.open_dialog(encoding_dialog(file.encoding, [file](App& same, const std::string& encoding) {
        open_studied_file(same, {file.path, encoding, file.game, file.node});
    }));
}

/// A file's games, to walk through with their variations and to play on from.
class Study : public Screen {
public:
    Study(Games games, std::string title, ScreenPtr back, std::optional<StudiedFile> file)
        : games_(std::make_shared<Games>(std::move(games))),
          title_(std::move(title)),
          back_(std::move(back)),
          file_(std::move(file)) {
        show_game(file_ && file_->game < games_->size() ? file_->game : 0);
        if (file_ && file_->node != records::no_node && file_->node < game().tree.size())
            cursor_->go_to(file_->node);
    }

    void draw(App& app) override {
        Ui& ui = app.ui;
        if (app.is_playing()) return app.go(table_screen());
        BoardLayout layout(ui.canvas.area());
        draw_bar(app, layout.bar);
        if (games_->size() > 1) draw_game_picker(ui, layout.side.cut_top(36, 8));
        draw_names(ui, layout.side.cut_top(60, 8));
        const Rect play_on = layout.side.cut_bottom(88, 8);
        const Rect review_box = layout.side.cut_bottom(40, 8);
        draw_position(ui, layout.side);
        if (button(ui, "review", review_box, tr("Review this game"), Look::Primary))
            review(app, game(), cursor_->node(), shared_from_this());
        draw_play_on(app, play_on);

        if (const auto at = board_.draw(ui, layout.board, scene(app))) follow(*at);
        if (ui.take_key(Key::Left)) step(Stride::Back);
        if (ui.take_key(Key::Right)) step(Stride::Forward);
        if (ui.take_key(Key::Up)) step_aside(-1);
        if (ui.take_key(Key::Down)) step_aside(1);
    }

private:
    const records::Record& game() const { return (*games_)[index_]; }
    int size() const { return game().size; }

    /// A plain game opens at its end, and a tree of variations where it first forks.
    void show_game(std::size_t index) {
        index_ = index;
        cursor_.emplace(game());
        while (cursor_->variations().size() == 1) cursor_->forward();
    }

    void step(Stride stride) {
        if (stride == Stride::First) cursor_->to_start();
        if (stride == Stride::Back) cursor_->back();
        if (stride == Stride::Forward) cursor_->forward();
        if (stride == Stride::Last) cursor_->to_end();
    }

    void step_aside(int by) {
        const records::NodeId parent = game().tree[cursor_->node()].parent;
        if (parent == records::no_node) return;
        const auto siblings = game().tree.children(parent);
        const auto at = std::ranges::find(siblings, cursor_->node()) - siblings.begin() + by;
        if (at >= 0 && at < std::ssize(siblings)) cursor_->go_to(siblings[at]);
    }

    void follow(Point at) {
        for (const records::NodeId node : cursor_->variations()) {
            if (game().tree[node].play && game().tree[node].play->move == at) return cursor_->go_to(node);
        }
    }

    /// The file's own label for the point, or else a letter.
    std::string variation_name(std::size_t index, const std::optional<records::Play>& play) const {
        for (const records::Label& note : cursor_->notes().labels) {
            if (play && play->move == note.at) return shown_text(note.text);
        }
        return variation_letter(index);
    }

    BoardScene scene(const App& app) const {
        BoardScene scene = scene_at(*cursor_, app.profile.preferences.move_numbers);
        const auto next = cursor_->variations();
        for (std::size_t i = 0; next.size() > 1 && i < next.size(); ++i) {
            const auto& play = game().tree[next[i]].play;
            if (play && play->move) scene.notes.push_back({*play->move, variation_letter(i), play->colour});
        }
        for (const records::Label& note : cursor_->notes().labels) {
            const auto taken = std::ranges::find(scene.notes, note.at, &BoardNote::at);
            (taken == scene.notes.end() ? scene.notes.emplace_back(BoardNote{note.at}) : *taken).text =
                shown_text(note.text);
        }
        return scene;
    }

    void draw_bar(App& app, Rect bar) {
        Ui& ui = app.ui;
        if (back_button(ui, bar, back_ ? tr("Back") : tr("Home")) || ui.take_key(Key::Escape))
            back_ ? app.go(back_) : app.go_home();
        draw_settings_button(app, bar);
        if (bar_button(ui, "save", bar, tr("Save…")) || ui.take_key(Key::S, true))
            app.open_dialog(save_file_dialog(app, games_, scene(app)));
        if (bar_button(ui, "copy", bar, tr("Copy moves"),
                       cursor_->board().stone_count() > 0 || !cursor_->plays().empty()) ||
            ui.take_key(Key::C, true)) {
            const records::Writing copied = records::copy_line(*cursor_);
            ui.clipboard.copy(copied.bytes);
            app.toast(copied.warnings.empty() ? tr("The moves up to here are copied.")
                                              : file_messages(copied.warnings));
        }
        if (bar_button(ui, "open", bar, tr("Open…")) || ui.take_key(Key::O, true))
            app.open_dialog(open_file_dialog(app));
        if (file_ && bar_button(ui, "reopen", bar, tr("Reopen as…")))
            ask_for_encoding(app, {file_->path, file_->encoding, index_, cursor_->node()});
        if (ui.take_key(Key::V, true)) study_clipboard(app);
        bar_title(ui, bar, title_);
    }

    void draw_game_picker(Ui& ui, Rect box) {
        panel(ui, box);
        if (icon_button(ui, "game.previous", box.cut_left(56), Icon::Previous, tr("Previous game"),
                        index_ > 0))
            show_game(index_ - 1);
        if (icon_button(ui, "game.next", box.cut_right(56), Icon::Next, tr("Next game"),
                        index_ + 1 < games_->size()))
            show_game(index_ + 1);
        label(ui, box, tr("Game {0} of {1}", index_ + 1, games_->size()), font::strong, ui.theme.text,
              Align::Centre);
    }

    void draw_names(Ui& ui, const Rect& row) const {
        for (const Colour colour : {Colour::Black, Colour::White}) {
            Rect box = row.column(index_of(colour), 2);
            panel(ui, box);
            if (cursor_->to_move() == colour && !cursor_->verdict())
                ui.canvas.outline(box, ui.theme.accent, panel_radius, 2);
            box = box.inset(10);
            draw_colour_badge(ui, box.cut_left(40, 10), colour, size());
            label(ui, box, name_in(game(), colour), font::strong, ui.theme.text, Align::Left, 2);
        }
    }

    std::string state() const {
        if (const auto verdict = cursor_->verdict()) {
            return verdict->foul ? foul_text(verdict->at, verdict->foul)
                                 : tr("{0} wins", colour_name(verdict->winner, size()));
        }
        if (game().result && cursor_->variations().empty()) return stated_result(*game().result, size());
        return tr("{0} to play", colour_name(cursor_->to_move(), size()));
    }

    /// Many files name no rules, so the reader may say which to judge by.
    void draw_rules(Ui& ui, const Rect& box) {
        const Rules rules = cursor_->position().rules().rules;
        const std::string text = tr("Rules: {0}", rules_wording(std::string(id_of(rules))).name);
        if (!button(ui, "rules", box, text, Look::Plain, rule_set(Rules::Freestyle).allows_size(size())))
            return;
        const auto all = rule_sets();
        auto next = static_cast<std::size_t>(std::ranges::find(all, rules, &RuleSet::rules) - all.begin());
        do next = (next + 1) % all.size();
        while (!all[next].allows_size(size()));
        (*games_)[index_].rules = all[next].rules;
        const records::NodeId here = cursor_->node();
        cursor_.emplace(game()).go_to(here);
    }

    void draw_position(Ui& ui, const Rect& box) {
        panel(ui, box);
        Rect area = box.inset(14, 10);
        Rect head = area.cut_top(34);
        if (const auto stride = step_buttons(ui, head.cut_right(144), cursor_->node() != records::root_node,
                                             !cursor_->variations().empty()))
            step(*stride);
        const auto last = cursor_->last_play();
        label(ui, head, move_heading(last ? cursor_->plays().size() : 0, last ? last->move : Move{}),
              font::heading, ui.theme.text);
        paragraph(ui, area, state(), {13}, ui.theme.quiet, 12);
        draw_rules(ui, area.cut_bottom(34, 8).inset(0, 1));
        if (std::exchange(shown_node_, cursor_->node()) != cursor_->node())
            comment_offset_ = variations_offset_ = 0;
        const bool forks = cursor_->variations().size() > 1;
        if (forks) draw_variations(ui, area.cut_bottom(cursor_->notes().comment.empty() ? area.h : 124, 8));
        if (area.h <= 0) return;

        const std::string comment = fit_to_lay_out(cursor_->notes().comment);
        if (comment.empty() && !forks)
            label(ui, area, tr("The arrow keys walk through the game."), font::small,
                  ui.theme.quiet.faded(0.7), Align::Centre);
        const double height = text_height(ui, comment, font::body, area.w - 14);
        scroll(ui, "comment", area, height, comment_offset_);
        const Clip clip(ui, area);
        Rect page{area.x, area.y - comment_offset_, area.w - 14, height};
        paragraph(ui, page, comment, font::body, ui.theme.text);
    }

    void draw_variations(Ui& ui, Rect area) {
        label(ui, area.cut_top(20, 4), tr("Variations"), font::caption, ui.theme.quiet);
        const auto next = cursor_->variations();
        const int count = static_cast<int>(next.size());
        rows(ui, "variations", area, (count + 2) / 3, 36, variations_offset_, [&](int row, Rect line) {
            for (int i = 3 * row; i < std::min(count, 3 * row + 3); ++i) {
                const auto& play = game().tree[next[i]].play;
                const std::string move = !play ? tr("set-up") : move_text(play->move);
                if (button(ui, "variation." + std::to_string(i), line.column(i % 3, 3, 6).inset(0, 3),
                           variation_name(i, play) + " · " + move))
                    cursor_->go_to(next[i]);
            }
        });
    }

    void draw_play_on(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        Rect area = box.inset(14, 12);
        const bool possible = !cursor_->why_no_play_on();
        const std::string why_not = cursor_->verdict() || cursor_->board().full()
                                        ? tr("The game is over. Step back to play on.")
                                        : tr("No game can go on from this position.");
        label(ui, area.cut_top(22, 8), possible ? tr("Play on from here") : why_not, font::caption,
              ui.theme.quiet);
        const auto offer = [&](int column, const char* id, const std::string& text, Venue venue) {
            if (button(ui, id, area.column(column, 3, 6), text, Look::Plain, possible)) {
                if (venue == Venue::Computer && !app.admits_engine(game())) return;
                app.go(new_game_screen(app, venue, shared_from_this(), cursor_->play_on()));
            }
        };
        offer(0, "play_on.computer", tr("Computer"), Venue::Computer);
        offer(1, "play_on.pair", tr("Two here"), Venue::Pair);
        offer(2, "play_on.host", tr("Host"), Venue::Hosted);
    }

    std::shared_ptr<Games> games_;
    std::string title_;
    ScreenPtr back_;
    std::optional<StudiedFile> file_;
    std::size_t index_ = 0;
    std::optional<records::Cursor> cursor_;
    records::NodeId shown_node_ = records::no_node;
    BoardView board_;
    double comment_offset_ = 0;
    double variations_offset_ = 0;
};

/// With no byte-order mark, UTF-16 is taken for binary.
bool may_be_utf16(const records::Notice& error) {
    return error.code == records::Code::NotText || error.code == records::Code::WrongMoveCount;
}

void show_reading(App& app, records::Reading reading, const std::string& title, ScreenPtr back,
                  const std::optional<StudiedFile>& file) {
    std::string heading = tr("Not all of it could be read as it stands");
    std::string text = file_messages(reading.warnings);
    if (reading.error) {
        heading = tr("That is not a game that can be read");
        text = title + "\n" + file_message(*reading.error) + (text.empty() ? "" : "\n") + text;
    } else {
        app.go(std::make_shared<Study>(std::move(reading.games), title, std::move(back), file));
    }
    if (text.empty()) return;
    // A file that did not open has no bar to offer another encoding from.
    const bool encoding_in_doubt = std::ranges::any_of(reading.warnings, records::is_about_encoding);
    if (file && reading.error && (encoding_in_doubt || may_be_utf16(*reading.error))) {
        return app.open_dialog(confirm_dialog({heading, text, tr("Reopen as…")},
                                              [file](App& same) { ask_for_encoding(same, *file); }));
    }
    if (file && encoding_in_doubt) text += "\n\n" + tr("If names or comments look wrong, use “Reopen as…”.");
    app.open_dialog(message_dialog(heading, text));
}

void open_studied_file(App& app, const StudiedFile& file) {
    show_reading(app, files::read_file(file.path, {.encoding = file.encoding}),
                 shown_text(file.path.filename().string()), {}, file);
}

}  // namespace

void study(App& app, records::Reading reading, const std::string& title, ScreenPtr back) {
    show_reading(app, std::move(reading), title, std::move(back), std::nullopt);
}

void study_file(App& app, const std::filesystem::path& path) {
    open_studied_file(app, {path});
}

void study_clipboard(App& app) {
    study(app, files::read_bytes(app.ui.clipboard.pasted()), tr("Pasted text"));
}

}  // namespace gomoku::client
