#include "client/desktop/screens/tournaments/standings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"
#include "client/session/tournaments/tournament_actions.hpp"
#include "client/session/tournaments/wall.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

struct StandingsColumn {
    std::string heading;
    double width;
    std::string text;
};

/// From the right. The first is the score.
std::vector<StandingsColumn> standings_columns(const TournamentPass& pass, double width,
                                               const proto::Standing& row) {
    if (pass.tournament.state == proto::TournamentState::Open) return {};
    const auto figure = [](std::optional<double> value) { return value ? points_text(*value) : ""; };
    std::vector<StandingsColumn> columns{{tr("Points"), 48, points_text(row.score)}};
    if (width < 480) return columns;
    if (!pass.is_arena()) {
        columns.insert(columns.begin(), {{tr("Direct"), 48, figure(row.direct)},
                                         {tr("S-B"), 48, figure(row.sonneborn_berger)},
                                         {tr("Buchholz"), 64, figure(row.buchholz)}});
    }
    columns.push_back({tr("Games"), 48, std::to_string(row.played)});
    return columns;
}

}  // namespace

bool standing_button(const TournamentPass& pass, const Rect& box, const proto::Standing& standing) {
    const Theme& theme = pass.ui.theme;
    const bool is_own = pass.tournament.me && pass.tournament.me->player.id == standing.player.id;
    const Touch touch = pass.ui.touch(
        "standing." + standing.player.id, box,
        fmt::format("{} {} {}", standing.rank, entrant_name(standing.player), points_text(standing.score)));
    control_face(pass.ui, touch, box,
                 is_own ? theme.panel.towards(theme.accent, 0.18)
                        : theme.control.faded(standing.place % 2 == 1 ? 0.4 : 0),
                 6);
    return touch.clicked;
}

void StandingsTable::draw_heading(Rect& area) const {
    Rect line = area.cut_top(heading_height * zoom).inset(8 * zoom, 0);
    const Font font{12 * zoom, 600};
    for (const StandingsColumn& column : standings_columns(pass, area.w / zoom, {}))
        label(pass.ui, line.cut_right(column.width * zoom, 4), column.heading, font, pass.ui.theme.quiet,
              Align::Right);
    line.cut_left(36 * zoom);
    label(pass.ui, line, tr_count("{0} player", "{0} players", pass.tournament.entrants), font,
          pass.ui.theme.quiet);
}

void StandingsTable::draw_row(Rect& area, const proto::Standing& standing) const {
    Ui& ui = pass.ui;
    const Rect row = area.cut_top(row_height * zoom).inset(0, 1);
    if (standing_button(pass, row, standing)) pass.app.open_dialog(entrant_dialog(pass, standing));
    Rect line = row.inset(8 * zoom, 0);
    for (const StandingsColumn& column : standings_columns(pass, area.w / zoom, standing)) {
        const bool is_score = column.heading == tr("Points");
        label(ui, line.cut_right(column.width * zoom, 4), column.text,
              {(is_score ? 15 : 13) * zoom, is_score ? 700 : 400, true},
              is_score ? ui.theme.text : ui.theme.quiet, Align::Right);
    }
    const bool is_ranked = pass.tournament.state != proto::TournamentState::Open;
    label(ui, line.cut_left(28 * zoom, 8 * zoom), std::to_string(is_ranked ? standing.rank : standing.place),
          {13 * zoom, 600, true},
          is_ranked && standing.rank <= 3 && standing.score > 0 ? ui.theme.accent : ui.theme.quiet,
          Align::Centre);
    const auto tag = [&](const std::string& text, Rgba colour) {
        if (text.empty()) return;
        Rect box = line.cut_right(text_width(ui, text, font::caption) + 12, 4);
        draw_tag(ui, box, text, colour);
    };
    const bool is_over = pass.tournament.state == proto::TournamentState::Finished;
    if (standing.streak && !is_over) tag("×2", ui.theme.accent);
    const Font font{14 * zoom, 600};
    const bool is_out = standing.status != proto::EntrantStatus::Active;
    if (area.w / zoom < 480) {
        name_label(ui, line, entrant_name(standing.player), font, is_out ? ui.theme.quiet : ui.theme.text);
        return;
    }
    standing.room ? tag(tr("playing"), ui.theme.good) : tag(status_tag(standing.status), ui.theme.quiet);
    draw_entrant(pass.app, line, standing.player, {.font = font, .rating = standing.rating, .quiet = is_out});
}

bool Podium::follow(const proto::Tournament& tournament) {
    if (tournament.state != proto::TournamentState::Finished) return false;
    const auto& rows = tournament.standings;
    if (!rows.empty() && rows.front().place == 1) best_ = medallists(rows);
    return !best_.empty();
}

void Podium::draw(const TournamentPass& pass, const Rect& box) const {
    Ui& ui = pass.ui;
    constexpr std::array metals{rgb(0xf0c24b), rgb(0xc3cad4), rgb(0xd08d58)};
    constexpr std::array columns{1, 0, 2};
    const double zoom = std::min(box.h / 152, box.w / 400);
    const Rect stage = box.centred(std::min(box.w, 560 * zoom), 152 * zoom);
    for (std::size_t i = 0; i < std::min(best_.size(), columns.size()); ++i) {
        const proto::Standing& winner = best_[i];
        std::string names = entrant_name(winner.player);
        for (std::size_t tied = 3; i == 2 && tied < best_.size(); ++tied)
            names += ", " + entrant_name(best_[tied].player);
        const int step = std::clamp(winner.rank, 1, 3) - 1;
        Rect column = stage.column(columns.at(i), 3, 8 * zoom);
        const Rect block = column.cut_bottom((96 - 20 * step) * zoom, 4 * zoom);
        ui.canvas.fill(block, ui.theme.panel.towards(metals.at(step), 0.16), control_radius);
        const Rect medal = block.centred(36 * zoom, 36 * zoom);
        ui.canvas.disc(medal.centre(), medal.w / 2, metals.at(step));
        label(ui, medal, std::to_string(winner.rank), {19 * zoom, 700}, rgb(0x1c1208), Align::Centre);
        label(ui, column.cut_bottom(20 * zoom), tr("Points: {0}", points_text(winner.score)), {13 * zoom},
              ui.theme.quiet, Align::Centre);
        const bool is_shared = i == 2 && best_.size() > 3;
        const Rect name = column.cut_bottom(is_shared ? std::min(column.h, 40 * zoom) : 28 * zoom);
        const double own_size = step == 0 ? 20 : 17;
        label(ui, name, names, {(is_shared ? 13 : own_size) * zoom, 700}, ui.theme.text, Align::Centre,
              is_shared ? 2 : 1);
        ui.describe({fmt::format("podium.{}", i + 1), names, name});
    }
}

Rect StandingsPages::draw(const TournamentPass& pass, Rect area, const DrawRow& draw_row) {
    constexpr double height = StandingsTable::row_height;
    const proto::Tournament& tournament = pass.tournament;
    Rect bar = area.cut_bottom(28, 4);
    Rect own_row;
    if (tournament.me && tournament.entrants > rows_fitting(area.h, height))
        own_row = area.cut_bottom(height, 4);
    const int per_page = rows_fitting(area.h, height);
    pass.wanted.offset = pager_.draw(pass.ui, "standings", bar, tournament.entrants, per_page);
    pass.wanted.limit = per_page;
    if (tournament.entrants == 0) draw_blank(pass.ui, area, tr("Nobody has joined yet."));
    for (const proto::Standing& standing : tournament.standings) {
        if (area.h >= height) draw_row(area, standing);
    }
    if (const proto::Standing* own = own_row_elsewhere(tournament); own != nullptr && !own_row.empty())
        draw_row(own_row, *own);
    return bar;
}

void StandingsTab::draw(const TournamentPass& pass, Rect area) {
    const proto::Tournament& tournament = pass.tournament;
    pass.wanted.games = false;
    if (tournament.state == proto::TournamentState::Finished && !std::exchange(has_finished_, true))
        pages_ = {};
    if (podium_.follow(tournament)) podium_.draw(pass, area.cut_top(152, 8));
    const StandingsTable table{pass};
    table.draw_heading(area);
    const Rect bar =
        pages_.draw(pass, area, [&](Rect& rest, const proto::Standing& row) { table.draw_row(rest, row); });
    if (tournament.state != proto::TournamentState::Open)
        label(pass.ui, bar.inset(8, 0), tr("Click a player for their games and tie-breaks."), font::small,
              pass.ui.theme.quiet);
}

}  // namespace gomoku::client
