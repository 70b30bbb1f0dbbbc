#include <map>

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/screens.hpp"
#include "client/text/file_wording.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

std::string players_of(const records::Record& record) {
    return tr("{0} against {1}", name_in(record, Colour::Black), name_in(record, Colour::White));
}

std::pair<std::string, Rgba> outcome_of(const SavedGame& game, const Theme& theme) {
    using Outcome = records::Result::Outcome;
    if (!game.record.result) return {tr("Unfinished"), theme.accent};
    const Outcome outcome = game.record.result->outcome;
    if (!game.own_colour || outcome == Outcome::Draw || outcome == Outcome::Void)
        return {stated_result(*game.record.result, game.record.size), theme.quiet};
    const bool won = (outcome == Outcome::BlackWins) == (game.own_colour == Colour::Black);
    return won ? std::pair(tr("Won"), theme.good) : std::pair(tr("Lost"), theme.danger);
}

/// The library's games in a list, with the chosen one's last position beside it.
class MyGames : public Screen {
public:
    explicit MyGames(App& app) : names_(app.profile.games().names()) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        Rect area = ui.canvas.area();
        Rect bar = cut_top_bar(area);
        area = area.centred(std::min(area.w, 1080.0), std::min(area.h, 720.0));
        if (back_button(ui, bar, tr("Home")) || ui.take_key(Key::Escape)) app.go_home();
        draw_settings_button(app, bar);
        if (bar_button(ui, "open", bar, tr("Open a file…")) || ui.take_key(Key::O, true))
            app.open_dialog(open_file_dialog(app));
        label(ui, area.cut_top(36, 12), tr("My games"), font::title, ui.theme.text);
        if (names_.empty()) {
            panel(ui, area);
            Rect middle = area.centred(area.w, 56);
            label(ui, middle.cut_top(28), tr("No games yet"), font::heading, ui.theme.text, Align::Centre);
            label(ui, middle, tr("Every game that you play is kept here, to replay, review or export."),
                  font::body, ui.theme.quiet, Align::Centre);
            return;
        }
        const Rect side = area.cut_right(std::min(area.h - 148, 480.0), 16);
        draw_list(app, area);
        draw_chosen(app, side);
    }

private:
    static constexpr double row_height = 60;

    const std::optional<SavedGame>& game_at(App& app, std::size_t index) {
        const auto [entry, is_new] = games_.try_emplace(names_[index]);
        if (is_new) entry->second = app.profile.games().read(names_[index]);
        return entry->second;
    }

    void draw_list(App& app, const Rect& box) {
        Ui& ui = app.ui;
        panel(ui, box);
        const Rect list = box.inset(8);
        const int count = static_cast<int>(names_.size());
        for (const auto& [key, by] : {std::pair{Key::Up, -1}, {Key::Down, 1}}) {
            if (!ui.take_key(key)) continue;
            chosen_ = std::clamp(chosen_ + by, 0, count - 1);
            scroll_to(list, chosen_ * row_height, (chosen_ + 1) * row_height, offset_);
        }
        rows(ui, "games", list, count, row_height, offset_, [&](int i, Rect row) {
            const auto& game = game_at(app, i);
            const std::string title = game ? players_of(game->record) : tr("A file that cannot be read");
            row = row.inset(0, 1);
            const Touch touch = ui.touch("game." + std::to_string(i), row, title, true, Role::Surface);
            if (touch.clicked) chosen_ = i;
            control_face(ui, touch, row, ui.theme.accent.faded(i == chosen_ ? 0.16 : 0));
            row = row.inset(10, 9);
            const std::string date = GameLibrary::date_in(names_[i]);
            std::string detail = date.empty() || !game ? shown_text(names_[i]) : date;
            if (game) {
                const auto [outcome, colour] = outcome_of(*game, ui.theme);
                label(ui, row.cut_right(text_width(ui, outcome, font::strong), 12), outcome, font::strong,
                      colour);
                detail += " · " + rules_wording(std::string(id_of(rules_of(game->record)))).name + " · " +
                          tr_count("{0} move", "{0} moves", std::ssize(main_line(game->record)));
            }
            label(ui, row.cut_top(22), title, {15, 600}, ui.theme.text);
            label(ui, row, detail, font::small, ui.theme.quiet);
        });
    }

    void draw_chosen(App& app, Rect area) {
        Ui& ui = app.ui;
        const std::string name = names_[chosen_];
        const std::optional<SavedGame>& game = game_at(app, chosen_);
        BoardScene scene;
        if (game) {
            records::Cursor end(game->record);
            end.to_end();
            scene = scene_at(end, app.profile.preferences.move_numbers);
        }
        scene.ornament = true;
        board_.draw(ui, area.cut_top(area.w, 12), scene);

        const auto unfinished = unfinished_.get(app);
        const auto seat = std::ranges::find(unfinished, GameLibrary::key_in(name), &UnfinishedGame::key);
        const bool resumable = seat != unfinished.end() && !seat->key.empty();
        const Rect first = area.cut_top(40, 8);
        const Rect second = area.cut_top(40, 10);
        if (button(ui, "continue", first.column(0, 2), tr("Continue"), Look::Primary, resumable))
            resume(app, *seat);
        if (button(ui, "review", first.column(1, 2), tr("Review"), resumable ? Look::Plain : Look::Primary,
                   game && !game->is_live()))
            review(app, game->record, records::root_node, shared_from_this());
        if (button(ui, "replay", second.column(0, 3), tr("Replay"), Look::Plain, game.has_value()))
            study(app, {{game->record}}, players_of(game->record), shared_from_this());
        if (button(ui, "export", second.column(1, 3), tr("Export…"), Look::Plain, game.has_value())) {
            app.open_dialog(save_file_dialog(
                app, std::make_shared<std::vector<records::Record>>(1, game->record), scene));
        }
        if (button(ui, "delete", second.column(2, 3), tr("Delete")))
            ask_to_delete(app, name, resumable ? std::optional(*seat) : std::nullopt);
        if (game && game->is_live()) paragraph(ui, area, no_engine_text(), font::small, ui.theme.quiet);
    }

    void ask_to_delete(App& app, const std::string& name, const std::optional<UnfinishedGame>& seat) {
        const Question question{
            tr("Delete this game?"),
            seat ? tr("It cannot be brought back, or continued.") : tr("It cannot be brought back."),
            tr("Delete"), Look::Danger};
        app.open_dialog(confirm_dialog(question, [this, name, seat](App& same) {
            if (const auto cause = same.profile.delete_game(name))
                return same.toast(tr("The game could not be deleted: {0}", file_message(*cause)));
            if (seat) same.profile.forget(*seat);
            std::erase(names_, name);
            chosen_ = std::max(0, std::min(chosen_, static_cast<int>(names_.size()) - 1));
        }));
    }

    std::vector<std::string> names_;
    std::map<std::string, std::optional<SavedGame>> games_;  ///< Read as they come into view.
    UnfinishedGames unfinished_;
    int chosen_ = 0;
    double offset_ = 0;
    BoardView board_;
};

}  // namespace

ScreenPtr my_games_screen(App& app) {
    return std::make_shared<MyGames>(app);
}

}  // namespace gomoku::client
