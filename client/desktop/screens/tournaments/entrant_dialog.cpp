#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/cross_table.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"
#include "client/session/tournaments/entrant_query.hpp"

namespace gomoku::client {
namespace {

using namespace ui;

class EntrantDialog : public Screen {
public:
    EntrantDialog(const TournamentPass& pass, const proto::Standing& standing)
        : code_(pass.tournament.code),
          format_(pass.tournament.plan.format),
          is_rated_(pass.tournament.plan.settings.rated),
          may_remove_(pass.is_organiser() && pass.tournament.state != proto::TournamentState::Finished),
          commands_(pass.commands),
          entrant_(code_, standing) {}

    void draw(App& app) override {
        Ui& ui = app.ui;
        if (const auto retry_at = entrant_.keep_fresh(app.session(), ui.now()))
            ui.redraw_in(*retry_at - ui.now());
        const proto::Standing& row = entrant_.row();
        const Rect room = dialog_frame(app, "", 640, 488);
        draw_entrant(app, {room.x, room.y - 36, room.w - 40, 24}, row.player,
                     {.font = font::heading, .rating = row.rating});
        Rect area = room;
        draw_buttons(app, area.cut_bottom(36, 8));
        label(ui, area.cut_bottom(52, 4), unplayed_text(format_), font::small, ui.theme.quiet, Align::Left,
              3);
        if (row.games.empty()) {
            draw_blank(ui, area, entrant_.has_games() ? tr("No game has been paired yet.") : tr("Loading…"));
        } else {
            draw_sums(ui, area);
            draw_line(ui, area.cut_top(24),
                      {format_ == proto::TournamentFormat::Arena ? tr("Game") : tr("Round"), tr("Opponent"),
                       tr("Result"), tr("Points"), tr("Buchholz"), tr("S-B")},
                      {12, 600}, ui.theme.quiet, ui.theme.quiet);
            steady_rows(ui, "entrant.games", area, row.games.size(), 30, offset_,
                        [&](int i, Rect line) { draw_round(app, line.inset(0, 1), row.games[i]); });
        }
        if (dialog_close_button(ui, room)) app.close_dialog();
    }

private:
    void draw_sums(Ui& ui, Rect& area) const {
        const std::vector<std::string> sums = sums_of(entrant_.row());
        Rect lines = area.cut_bottom(22 * static_cast<double>(sums.size()), 8);
        for (const std::string& sum : sums) label(ui, lines.cut_top(22), sum, font::body, ui.theme.text);
    }

    void draw_line(Ui& ui, Rect line, const std::array<std::string, 6>& texts, const Font& font, Rgba ink,
                   Rgba result_ink) const {
        line = line.inset(8, 0);
        if (entrant_.row().buchholz) {
            label(ui, line.cut_right(56, 4), texts[5], font, ink, Align::Right);
            label(ui, line.cut_right(72, 4), texts[4], font, ink, Align::Right);
        }
        label(ui, line.cut_right(56, 4), texts[3], font, ink, Align::Right);
        label(ui, line.cut_right(120, 8), texts[2], font, result_ink);
        label(ui, line.cut_left(48, 8), texts[0], font, ui.theme.quiet);
        name_label(ui, line, texts[1], font, ink);
    }

    void draw_round(App& app, const Rect& line, const proto::RoundEntry& entry) const {
        Ui& ui = app.ui;
        const Touch touch = ui.touch(fmt::format("entrant.game.{}", entry.round), line, outcome_text(entry),
                                     entry.game || entry.room);
        control_face(ui, touch, line, ui.theme.control.faded(0.4), 6);
        const bool counts = !entry.annulled && entry.outcome != proto::RoundOutcome::Playing;
        const auto term = [&](double value) { return counts ? points_text(value) : ""; };
        draw_line(
            ui, line,
            {std::to_string(entry.round), entry.opponent ? entrant_name(*entry.opponent) : "",
             outcome_text(entry), term(entry.points), term(entry.buchholz), term(entry.sonneborn_berger)},
            {13.5}, ui.theme.text, outcome_colour(ui.theme, entry));
        const std::string& me = app.session().account().player().id;
        if (touch.clicked)
            open_board(app, entry.room, entry.game,
                       entrant_.row().player.id == me || (entry.opponent && entry.opponent->id == me));
    }

    std::string removal_text() const {
        const proto::Standing& row = entrant_.row();
        if (row.games.empty() && row.played == 0 && !row.room && !row.player.engine)
            return tr("They have not been paired, so they leave the standings and cannot join again.");
        const std::string text =
            tr("They forfeit a game that is running, and cannot join again unless you let them back in.");
        return is_rated_ && row.room ? text + " " + rated_game_goes_on_text() : text;
    }

    void draw_buttons(App& app, Rect bar) const {
        Ui& ui = app.ui;
        const proto::Standing& row = entrant_.row();
        if (!row.bot && button(ui, "entrant.profile", bar.cut_left(120, 8), tr("Profile")))
            app.open_dialog(player_dialog(app, row.player));
        if (!may_remove_) return;
        const Rect last = bar.cut_right(176, 8);
        const bool is_removed = row.status == proto::EntrantStatus::Removed;
        // An engine has nobody to press Resume.
        const bool is_stuck = row.player.engine && row.status == proto::EntrantStatus::NoShow;
        if ((is_removed || is_stuck) &&
            button(ui, "entrant.readmit", is_removed ? last : bar.cut_right(176),
                   row.player.engine ? tr("Let them back in") : tr("Let them join again"))) {
            commands_.send(app, proto::request::AddEntrant{
                                    code_, row.bot, row.bot ? std::nullopt : std::optional(row.player.id)});
            app.close_dialog();
        }
        if (is_removed || !button(ui, "entrant.remove", last, tr("Remove…"))) return;
        app.close_dialog();
        commands_.ask_and_send(
            app, {tr("Remove {0}?", entrant_name(row.player)), removal_text(), tr("Remove"), Look::Danger},
            proto::request::RemoveEntrant{code_, row.player.id});
    }

    std::string code_;
    proto::TournamentFormat format_;
    bool is_rated_;
    bool may_remove_;
    TournamentCommands commands_;
    EntrantQuery entrant_;
    double offset_ = 0;
};

}  // namespace

ScreenPtr entrant_dialog(const TournamentPass& pass, const proto::Standing& standing) {
    return std::make_shared<EntrantDialog>(pass, standing);
}

}  // namespace gomoku::client
