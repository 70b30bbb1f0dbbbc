#include "client/desktop/screens/tournaments/cross_table.hpp"

#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

constexpr double least_name_width = 168;
constexpr double cross_score_width = 56;

/// Which rounds or opponents have a column.
struct CrossColumns {
    bool by_opponent = false;
    int first = 1;
    int count = 0;
    double width = 0;
};

std::string cross_mark(const proto::RoundEntry& entry) {
    using enum proto::RoundOutcome;
    if (entry.outcome == Playing) return "•";
    if (entry.outcome == Missed) return "–";
    const bool is_forfeit = entry.outcome == ForfeitWin || entry.outcome == ForfeitLoss;
    return points_text(entry.points) + (is_forfeit ? "F" : "");
}

void draw_cross_cell(const TournamentPass& pass, const proto::Standing& row, const proto::RoundEntry& entry,
                     Rect box, bool names_opponent) {
    Ui& ui = pass.ui;
    const Rgba colour = outcome_colour(ui.theme, entry);
    const bool is_game = entry.game || entry.room;
    const Touch touch =
        ui.touch(fmt::format("cell.{}.{}", row.player.id, entry.round), box, cross_mark(entry), is_game);
    control_face(ui, touch, box, colour.faded(entry.opponent ? 0.12 : 0), 5);
    if (touch.clicked) {
        const auto& me = pass.tournament.me;
        open_board(pass.app, entry.room, entry.game, me && me->room == entry.room);
    }
    if (names_opponent && (entry.opponent_place || entry.outcome == proto::RoundOutcome::Bye)) {
        label(ui, box.cut_left(box.w / 2),
              entry.opponent_place ? std::to_string(*entry.opponent_place) : tr("bye"), {11.5},
              ui.theme.quiet, Align::Centre);
    }
    label(ui, box, cross_mark(entry), font::strong, colour, Align::Centre);
}

void draw_cross_row(const TournamentPass& pass, Rect line, const proto::Standing& row,
                    const CrossColumns& columns) {
    Ui& ui = pass.ui;
    label(ui, line.cut_right(cross_score_width).inset(8, 0), points_text(row.score), {15, 700, true},
          ui.theme.text, Align::Right);
    Rect cells = line.cut_right(columns.count * columns.width, 4);
    if (standing_button(pass, line, row)) pass.app.open_dialog(entrant_dialog(pass, row));
    line = line.inset(8, 0);
    label(ui, line.cut_left(28, 8), std::to_string(row.place), {13, 600, true}, ui.theme.quiet,
          Align::Centre);
    name_label(ui, line, entrant_name(row.player), font::strong,
               row.status == proto::EntrantStatus::Active ? ui.theme.text : ui.theme.quiet);
    const int meetings = columns.by_opponent && pass.tournament.plan.twice ? 2 : 1;
    for (int column = columns.first; column < columns.first + columns.count; ++column) {
        const Rect cell = cells.cut_left(columns.width).inset(1, 0);
        if (columns.by_opponent && column == row.place) ui.canvas.fill(cell, ui.theme.well, 5);
        for (int met = 0; const proto::RoundEntry& entry : row.games) {
            if ((columns.by_opponent ? entry.opponent_place : entry.round) == column && met < meetings)
                draw_cross_cell(pass, row, entry, cell.column(met++, meetings, 2),
                                !columns.by_opponent && !pass.is_arena());
        }
    }
}

int rounds_so_far(const proto::Tournament& tournament) {
    int rounds = tournament.round;
    for (const proto::Standing& row : tournament.standings) {
        if (!row.games.empty()) rounds = std::max(rounds, row.games.back().round);
    }
    return rounds;
}

}  // namespace

Rgba outcome_colour(const Theme& theme, const proto::RoundEntry& entry) {
    using enum proto::RoundOutcome;
    if (entry.annulled) return theme.quiet.faded(0.5);
    if (entry.outcome == Win || entry.outcome == ForfeitWin) return theme.good;
    if (entry.outcome == Loss || entry.outcome == ForfeitLoss) return theme.danger;
    return entry.outcome == Playing ? theme.accent : entry.outcome == Missed ? theme.quiet : theme.text;
}

void CrossTable::draw(const TournamentPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const proto::Tournament& tournament = pass.tournament;
    pass.wanted.games = true;
    if (tournament.state == proto::TournamentState::Open)
        return draw_blank(ui, area, tr("No game has been paired yet."));
    const double room = area.w - least_name_width - cross_score_width;
    const int rounds = rounds_so_far(tournament);
    CrossColumns columns{true, 1, tournament.entrants, tournament.plan.twice ? 52.0 : 34.0};
    if (tournament.plan.format != proto::TournamentFormat::RoundRobin ||
        columns.count * columns.width > room) {
        columns = {.width = pass.is_arena() ? 30.0 : 52.0};
        columns.count = std::min(rounds, static_cast<int>(room / columns.width));
        columns.first = first_round_ = std::clamp(first_round_, 1, rounds - columns.count + 1);
    }

    Rect heading = area.cut_top(StandingsTable::heading_height);
    label(ui, heading.cut_right(cross_score_width).inset(4, 0), tr("Points"), {12, 600}, ui.theme.quiet,
          Align::Right);
    for (int column = columns.first + columns.count - 1; column >= columns.first; --column)
        label(ui, heading.cut_right(columns.width), std::to_string(column), {12, 600}, ui.theme.quiet,
              Align::Centre);
    if (!columns.by_opponent && columns.count < rounds) {
        if (icon_button(ui, "rounds.later", heading.cut_right(28), Icon::Next, tr("Later rounds"),
                        columns.first + columns.count <= rounds))
            first_round_ += columns.count;
        if (icon_button(ui, "rounds.earlier", heading.cut_right(28), Icon::Previous, tr("Earlier rounds"),
                        columns.first > 1))
            first_round_ -= columns.count;
        if (first_round_ != columns.first) ui.redraw_in(Millis{0});
    }
    label(ui, heading.inset(8, 0),
          columns.by_opponent ? tr("Opponent")
          : pass.is_arena()   ? tr("Game")
                              : tr("Round"),
          {12, 600}, ui.theme.quiet, Align::Right);

    const Rect bar = pages_.draw(pass, area, [&](Rect& rest, const proto::Standing& row) {
        draw_cross_row(pass, rest.cut_top(StandingsTable::row_height).inset(0, 1), row, columns);
    });
    label(ui, bar.inset(8, 0),
          columns.by_opponent || pass.is_arena()
              ? tr("F is a forfeit. Click a result for its game.")
              : tr("The opponent's place, then the points. F is a forfeit."),
          font::small, ui.theme.quiet);
}

}  // namespace gomoku::client
