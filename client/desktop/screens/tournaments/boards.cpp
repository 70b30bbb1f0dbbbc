#include "client/desktop/screens/tournaments/boards.hpp"

#include <tuple>

#include "client/desktop/screens/lobby/lists.hpp"
#include "client/desktop/screens/tournaments/dialogs.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

constexpr double pairing_height = 40;

bool plays_on(const TournamentPass& pass, const proto::TournamentBoard& board) {
    return std::ranges::count(board.players, pass.app.session().account().player().id,
                              &proto::PlayerInfo::id) > 0;
}

void draw_pairing(const TournamentPass& pass, Rect row, const proto::TournamentBoard& board) {
    Ui& ui = pass.ui;
    const Theme& theme = ui.theme;
    const bool is_own = plays_on(pass, board);
    ui.canvas.fill(row, is_own ? theme.panel.towards(theme.accent, 0.18) : theme.control.faded(0.4), 6);
    row = row.inset(4, 3);
    const std::string id = std::to_string(board.id);
    const Rect open = row.cut_right(80, 4);
    if (pass.is_organiser() && button(ui, "correct." + id, row.cut_right(84, 4), tr("Correct…"), Look::Link))
        pass.app.open_dialog(correction_dialog(pass, board));
    if (board.game ? button(ui, "replay." + id, open, tr("Replay"))
                   : board.room && button(ui, "watch." + id, open, is_own ? tr("Return") : tr("Watch"),
                                          is_own ? Look::Primary : Look::Plain))
        open_board(pass, board);
    row.cut_left(8);
    const double name_width = (row.w - 88) / 2;
    name_label(ui, row.cut_left(name_width, 4), entrant_name(board.players[0]), font::strong, theme.text,
               Align::Right);
    label(ui, row.cut_left(80, 4),
          board.result ? board_result_text(*board.result) + (board.corrected ? "*" : "") : tr("playing"),
          board.result ? Font{14, 700} : font::small, board.result ? theme.accent : theme.quiet,
          Align::Centre);
    name_label(ui, row, entrant_name(board.players[1]), font::strong, theme.text);
}

std::string round_notes(const TournamentPass& pass, const proto::reply::BoardList& round) {
    std::string names;
    for (const proto::PlayerInfo& player : round.byes)
        names += (names.empty() ? "" : ", ") + entrant_name(player);
    std::string notes = names.empty() ? tr("The first named opens.")
                        : pass.tournament.plan.format == proto::TournamentFormat::Swiss
                            ? tr("Bye: {0}", names)
                            : tr("Resting: {0}", names);
    if (std::ranges::any_of(round.boards, &proto::TournamentBoard::corrected))
        notes += "  " + tr("* Set by the organiser");
    return notes;
}

}  // namespace

void open_board(const TournamentPass& pass, const proto::TournamentBoard& board) {
    open_board(pass.app, board.room, board.game, plays_on(pass, board));
}

const std::optional<proto::reply::BoardList>& LiveBoards::get(App& app,
                                                              const proto::request::ListBoards& wanted) {
    if (std::tie(wanted.round, wanted.offset, wanted.limit) !=
        std::tie(asked_.round, asked_.offset, asked_.limit))
        query_.refresh();
    asked_ = wanted;
    keep_fresh(app, query_, wanted);
    return query_.answer();
}

void BoardsTab::draw_rounds(const TournamentPass& pass, Rect bar) {
    Ui& ui = pass.ui;
    if (pass.is_arena()) {
        label(ui, bar.inset(8, 0), tr("The latest first"), font::caption, ui.theme.quiet);
        return;
    }
    const int latest = pass.tournament.round;
    const int shown = round_.value_or(latest);
    int round = shown;
    if (icon_button(ui, "round.previous", bar.cut_left(32), Icon::Previous, tr("Earlier rounds"), shown > 1))
        --round;
    const Rect title = bar.cut_left(104);
    if (icon_button(ui, "round.next", bar.cut_left(32), Icon::Next, tr("Later rounds"), shown < latest))
        ++round;
    label(ui, title, tr("Round {0}", round), font::strong, ui.theme.text, Align::Centre);
    if (round == shown) return;
    round_ = round < latest ? std::optional(round) : std::nullopt;
    pager_ = {};
}

void BoardsTab::draw(const TournamentPass& pass, Rect area) {
    Ui& ui = pass.ui;
    const proto::Tournament& tournament = pass.tournament;
    if (pass.is_arena() ? tournament.state == proto::TournamentState::Open : tournament.round == 0)
        return draw_blank(ui, area, tr("No game has been paired yet."));
    draw_rounds(pass, area.cut_top(28, 4));
    Rect bar = area.cut_bottom(28, 4);
    const int per_page = rows_fitting(area.h, pairing_height);
    const int offset = pager_.draw(ui, "boards", bar, boards_.total(), per_page);
    const auto& round = boards_.get(pass.app, {tournament.code, round_, offset, per_page});
    if (!round || round->boards.empty())
        return draw_blank(ui, area, blank_text(boards_.query(), tr("No game has been paired yet.")));
    for (const proto::TournamentBoard& board : round->boards) {
        if (area.h >= pairing_height) draw_pairing(pass, area.cut_top(pairing_height).inset(0, 2), board);
    }
    label(ui, bar.inset(8, 0), round_notes(pass, *round), font::small, ui.theme.quiet);
}

}  // namespace gomoku::client
