#include "client/desktop/screens/tournaments/side_cards.hpp"

#include "client/desktop/screens/tournaments/dialogs.hpp"
#include "client/session/tournaments/tournament_actions.hpp"

namespace gomoku::client {

using namespace ui;

namespace {

void draw_way_into_tournament(const TournamentPass& pass, const Rect& box, EntrantActions::WayIn way) {
    using Way = EntrantActions::WayIn;
    Ui& ui = pass.ui;
    const auto& me = pass.tournament.me;
    const auto join = [commands = pass.commands, code = pass.tournament.code](App& app) {
        commands.send(app, proto::request::JoinTournament{code});
    };
    if (me && me->room) {
        if (button(ui, "tournament.board", box, tr("Go to your board"), Look::Primary))
            return_to_game(pass.app, *me->room);
    } else if (way == Way::Register) {
        if (button(ui, "log_in", box.column(0, 2), tr("Log in")))
            pass.app.open_dialog(log_in_dialog(pass.app));
        if (button(ui, "register", box.column(1, 2), tr("Register"), Look::Primary))
            pass.app.open_dialog(register_dialog(pass.app));
    } else if (way == Way::Join) {
        if (button(ui, "tournament.join", box, tr("Join"), Look::Primary)) with_a_name(pass.app, join);
    } else if (way == Way::Resume) {
        if (button(ui, "tournament.resume", box, tr("Resume"), Look::Primary)) join(pass.app);
    }
}

Question withdrawal_question(const proto::Tournament& tournament) {
    const bool may_be_annulled = tournament.plan.format == proto::TournamentFormat::RoundRobin;
    return {tr("Withdraw from the tournament?"),
            may_be_annulled
                ? tr("You are paired no more. If you have played under half of your games, they leave the "
                     "standings.")
                : tr("You are paired no more, but keep your points. A game that is running goes on."),
            tr("Withdraw"), Look::Danger};
}

void offer_round_robin(const TournamentPass& pass, bool then_start) {
    const proto::Tournament& tournament = pass.tournament;
    const Question question{.title = tr("Play a round robin instead?"),
                            .text = tr("With {0} players, a Swiss of {1} rounds may run out of pairings and "
                                       "end early. In a round robin everyone plays everyone.",
                                       tournament.entrants, tournament.plan.rounds.value_or(0)),
                            .yes = tr("Round robin"),
                            .other = tr("Keep the Swiss")};
    const auto go_on = [then_start, commands = pass.commands, code = tournament.code](App& app) {
        if (then_start) commands.send(app, proto::request::StartTournament{code});
    };
    const auto change = [go_on, commands = pass.commands, code = tournament.code](App& app) {
        commands.send(app, proto::request::ChangeTournament{code, proto::TournamentFormat::RoundRobin},
                      go_on);
    };
    pass.app.open_dialog(confirm_dialog(question, change, go_on));
}

}  // namespace

void draw_entry_card(const TournamentPass& pass, Rect& side) {
    Ui& ui = pass.ui;
    const proto::Tournament& tournament = pass.tournament;
    const proto::PlayerInfo& player = pass.app.session().account().player();
    const bool is_over = tournament.state == proto::TournamentState::Finished;
    const Rect box = side.cut_top(is_over ? 152 : 232, 8);
    panel(ui, box);
    Rect area = box.inset(16, 12);
    const Wording progress = progress_wording(tournament, pass.age);
    label(ui, area.cut_top(28), progress.name, {21, 700, true}, ui.theme.text);
    Rect detail = area.cut_top(is_over ? 56 : 28);
    paragraph(ui, detail, progress.detail, {13.5, 400, true},
              tournament.next_in ? ui.theme.accent : ui.theme.quiet);
    if (!is_over) {
        const EntrantActions actions = entrant_actions(tournament, player);
        const Rect ways_out = area.cut_bottom(32, 8);
        draw_way_into_tournament(pass, area.cut_bottom(40, 8), actions.way_in);
        if (tournament.me) {
            if (button(ui, "tournament.pause", ways_out.column(0, 2), tr("Pause"), Look::Plain,
                       actions.pause))
                pass.commands.send(pass.app, proto::request::LeaveTournament{tournament.code, true});
            if (button(ui, "tournament.withdraw", ways_out.column(1, 2), tr("Withdraw"), Look::Plain,
                       actions.withdraw)) {
                const proto::request::LeaveTournament request{tournament.code};
                tournament.state == proto::TournamentState::Open
                    ? pass.commands.send(pass.app, request)
                    : pass.commands.ask_and_send(pass.app, withdrawal_question(tournament), request);
            }
        }
    }
    paragraph(ui, area, own_part_text(tournament, player), {14}, ui.theme.text);
}

void draw_start_button(const TournamentPass& pass, const Rect& box) {
    const proto::Tournament& tournament = pass.tournament;
    if (!button(pass.ui, "tournament.start", box, tr("Start now"), Look::Primary,
                tournament.entrants >= 2 || pass.is_arena()))
        return;
    tournament.too_many_rounds
        ? offer_round_robin(pass, true)
        : pass.commands.send(pass.app, proto::request::StartTournament{tournament.code});
}

void draw_organiser_card(const TournamentPass& pass, Rect& side) {
    Ui& ui = pass.ui;
    const proto::Tournament& tournament = pass.tournament;
    if (!pass.is_organiser() || tournament.state == proto::TournamentState::Finished) return;
    const Rect box = side.cut_top(128, 8);
    panel(ui, box);
    Rect area = box.inset(16, 12);
    Rect heading = area.cut_top(24, 4);
    if (tournament.too_many_rounds && tournament.entrants >= 2) {
        const std::string text = tr("Too many rounds…");
        if (button(ui, "tournament.round_robin", heading.cut_right(button_width(ui, text) - 16), text,
                   Look::Link))
            offer_round_robin(pass, false);
    }
    if (const std::string text = tr("Pair now");
        may_pair_now(tournament) &&
        button(ui, "tournament.pair_now", heading.cut_right(button_width(ui, text) - 16), text, Look::Link))
        pass.commands.send(pass.app, proto::request::StartTournament{tournament.code});
    label(ui, heading, tr("Organiser"), font::caption, ui.theme.quiet);
    if (tournament.closing) {
        paragraph(ui, area, tr("No more games begin. Those that are running still count."), {14},
                  ui.theme.text);
        return;
    }
    const bool is_open = tournament.state == proto::TournamentState::Open;
    const Rect first = area.cut_top(36, 8);
    // It takes the place of Start, and must not catch the second half of a double click.
    const std::string hold = tournament.on_hold ? "tournament.go_on" : "tournament.hold";
    if (is_open) {
        draw_start_button(pass, first);
    } else if (button(ui, hold, first, tournament.on_hold ? tr("Go on") : tr("Hold the pairing"),
                      tournament.on_hold ? Look::Primary : Look::Plain, ui.has_settled(hold))) {
        pass.commands.send(pass.app, proto::request::ChangeTournament{.tournament = tournament.code,
                                                                      .on_hold = !tournament.on_hold});
    }
    if (button(ui, "tournament.seat", area.column(0, 2), tr("Add a computer…"), Look::Plain,
               tournament.joinable))
        pass.app.open_dialog(seating_dialog(pass));
    if (!button(ui, "tournament.end", area.column(1, 2), tr("End…"))) return;
    pass.commands.ask_and_send(
        pass.app,
        {tr("End the tournament?"),
         is_open ? tr("It is called off. This cannot be undone.")
                 : tr("Nothing more is paired, and it finishes with its last game. This cannot be undone."),
         tr("End it"), Look::Danger},
        proto::request::EndTournament{tournament.code});
}

}  // namespace gomoku::client
