#include "client/desktop/screens/table/table.hpp"

namespace gomoku::client {

using namespace ui;
using namespace std::chrono_literals;
using proto::ActionKind;
using proto::OfferKind;

namespace {

void draw_time(Ui& ui, const Rect& box, Millis left, bool low, bool running) {
    if (low && running) ui.canvas.fill(box.inset(0, 2), ui.theme.danger.faded(0.18), control_radius);
    label(ui, box.inset(6, 0), clock_text(left), font::clock,
          low       ? ui.theme.danger
          : running ? ui.theme.text
                    : ui.theme.quiet,
          Align::Right);
    if (running && left > 0ms) ui.redraw_in(left % (left < 10s ? 100ms : 1000ms) + 1ms);
}

std::string seat_status(const RoomView& room, int seat, bool shared_screen) {
    const auto& sitter = room.snapshot().seats[seat];
    if (!sitter) return room.snapshot().game ? tr("Has left") : tr("Nobody yet");
    if (!sitter->connected) return tr("Away");
    std::string status =
        sitter->colour ? colour_name(*sitter->colour, room.board().size()) : tr("No colour yet");
    if (seat == room.seat() && !shared_screen) status = tr("{0} (you)", status);
    const proto::Score& score = room.snapshot().score;
    if (score == proto::Score{}) return status;
    const std::string half = score.draws % 2 == 0 ? "" : "½";
    const long points = long{score.wins[seat]} + score.draws / 2;
    return tr("{0} · Score {1}", status, points == 0 && !half.empty() ? half : std::to_string(points) + half);
}

/// A takeback needs a move of the asker's own, made here.
bool has_moved(const RoomView& room) {
    const std::size_t given = room.snapshot().settings.moves.size();
    const std::size_t made = room.moves().size() - std::min(given, room.moves().size());
    return made >= (room.my_turn() ? 2U : 1U);
}

/// Asks first, and then acts only if the same game is still being played.
void confirm_in_game(App& app, const Question& question, const std::function<void(Session&)>& act) {
    Session* asker = &app.visit->session();
    app.open_dialog(confirm_dialog(question, [asker, id = asker->room()->snapshot().game->id, act](App&) {
        if (asker->room() && asker->room()->turn() != nullptr && asker->room()->snapshot().game->id == id)
            act(*asker);
    }));
}

}  // namespace

void Table::draw_player(const Pass& pass, Rect box, int seat) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.room;
    const auto& sitter = room.snapshot().seats[seat] ? room.snapshot().seats[seat] : room.departed(seat);
    const bool acting = room.turn() != nullptr && room.turn()->seat == seat;
    panel(ui, box);
    if (acting) ui.canvas.outline(box, ui.theme.accent, panel_radius, 2);
    box = box.inset(10);
    draw_colour_badge(ui, box.cut_left(40, 12), sitter ? sitter->colour : std::nullopt, room.board().size());
    if (const auto left = room.clock(seat, ui.now())) {
        draw_time(ui, box.cut_right(*left >= 1h ? 132 : 108, 4), *left,
                  *left < low_time(room.snapshot().settings), acting);
    }
    NameStyle style{.font = {15, 600}};
    // A seat with no colour has been taken since the game.
    if (room.result() != nullptr && room.result()->rating_changes && sitter && sitter->colour)
        style.change = (*room.result()->rating_changes)[seat];
    draw_seat_name(pass.app, "seat." + std::to_string(seat), box.cut_top(22), sitter, style);
    label(ui, box, seat_status(room, seat, pass.shared_screen), font::small,
          sitter && !sitter->connected ? ui.theme.danger : ui.theme.quiet);
}

Wording Table::prompt_wording(const Pass& pass) const {
    const RoomView& room = pass.room;
    if (looking_at_) {
        return {tr("Looking back"),
                tr("This is the board after move {0} of {1}.", *looking_at_, room.moves().size())};
    }
    if (room.result() != nullptr) return result_wording(room, pass.shared_screen);
    if (room.turn() == nullptr)
        return {tr("Waiting for a player"), tr("The game starts as soon as the other seat is taken.")};
    if (proposal_) {
        return {tr("Proposed: {0} of {1}", proposal_->size(), room.turn()->count.value_or(proposal_count)),
                tr("Click your fifth moves, and click again to take one off. No two may mirror each other.")};
    }
    Wording wording = turn_wording(room, pass.shared_screen);
    if (hint_) wording.detail = hint_text(room);
    if (to_confirm_)
        wording.detail = tr("Choose {0} again to play it, or pick another point.", to_text(*to_confirm_));
    return wording;
}

void Table::draw_prompt(const Pass& pass, const Rect& box) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.room;
    const bool over = room.result() != nullptr && !looking_at_;
    panel(ui, box);
    if (over) {
        ui.canvas.fill(box, ui.theme.accent.faded(0.05), panel_radius);
        ui.canvas.outline(box, ui.theme.accent, panel_radius, 2);
    }
    Rect area = box.inset(14, 12);
    const Rect row = area.cut_bottom(34, 4);
    const Wording wording = prompt_wording(pass);
    label(ui, area.cut_top(24, 3), wording.name, over ? Font{21, 700} : font::heading,
          over || room.my_turn() ? ui.theme.accent : ui.theme.text);
    paragraph(ui, area, wording.detail, {13}, ui.theme.text.faded(0.8));

    if (looking_at_) {
        if (button(ui, "present", row.column(0, 2), tr("Back to the game"), Look::Primary))
            looking_at_.reset();
    } else if (over) {
        draw_ways_on(pass, row);
    } else if (room.may(ActionKind::Choose) && !room.turn()->options.empty() &&
               !parse_point(room.turn()->options.front())) {
        draw_choices(pass, row);
    } else if (const auto left = room.abort_in(ui.now())) {
        label(ui, row, tr("Without a first move, the game is off in {0} s.", (*left + 999ms) / 1s),
              font::small, ui.theme.danger);
        ui.redraw_in(*left % 1s + 1ms + (*left == 0ms ? 1s : 0s));
    } else if (!room.moves().empty()) {
        const Move& last = room.moves().back();
        const std::size_t number = room.moves().size();
        label(ui, row,
              last ? tr("Move {0} was {1}.", number, to_text(last)) : tr("Move {0} was a pass.", number),
              font::small, ui.theme.quiet);
    }
}

void Table::draw_choices(const Pass& pass, const Rect& row) {
    Ui& ui = pass.ui;
    const proto::Turn& turn = *pass.room.turn();
    const bool free = !pass.session.acting();
    if (proposal_) {
        const bool complete = std::ssize(*proposal_) == turn.count.value_or(proposal_count);
        if (button(ui, "propose.send", row.column(0, 2), tr("Send them"), Look::Primary, complete && free))
            pass.session.propose(*proposal_, ui.now());
        if (button(ui, "propose.cancel", row.column(1, 2), tr("Cancel"), Look::Plain, free))
            proposal_.reset();
        return;
    }
    for (int i = 0; i < std::min<int>(3, static_cast<int>(turn.options.size())); ++i) {
        const std::string& option = turn.options[i];
        const std::string text = option == "black"     ? tr("Take Black")
                                 : option == "white"   ? tr("Take White")
                                 : option == "add_two" ? tr("Add two")
                                                       : shown_text(option);
        if (button(ui, "choose." + option, row.column(i, 3), text, Look::Primary, free))
            pass.session.choose(option, ui.now());
    }
    if (pass.room.may(ActionKind::Propose) &&
        button(ui, "propose", row.column(2, 3), tr("Propose"), Look::Primary, free))
        proposal_.emplace();
}

void Table::draw_ways_on(const Pass& pass, const Rect& row) {
    Ui& ui = pass.ui;
    App& app = pass.app;
    const RoomView& room = pass.room;
    const Venue venue = app.visit->venue();
    if (const auto seat = room.seat()) {
        const bool asked = room.has_offered(*seat, OfferKind::Rematch);
        const bool possible = room.snapshot().seats[1 - *seat].has_value() && !asked;
        if (button(ui, "rematch", row.column(0, 3), asked ? tr("Asked…") : tr("Rematch"), Look::Primary,
                   possible)) {
            room.has_offered(1 - *seat, OfferKind::Rematch) ? pass.session.answer(OfferKind::Rematch, true)
                                                            : pass.session.offer(OfferKind::Rematch);
        }
    }
    if (button(ui, "new_game", row.column(1, 3), tr("New game")))
        app.go(new_game_screen(app, venue, shared_from_this()));
    if (button(ui, "review", row.column(2, 3), tr("Review")))
        review(app, app.visit->record(), records::root_node, shared_from_this());
}

void Table::draw_actions(const Pass& pass, const Rect& row) {
    Ui& ui = pass.ui;
    const RoomView& room = pass.room;
    const int seat = *room.seat();
    const bool playing = room.turn() != nullptr;
    const auto rules = parse_rules(room.snapshot().settings.rules);
    const bool passes = !rules || rule_set(*rules).may_pass;
    const bool takebacks = !room.snapshot().settings.rated;
    const int count = 2 + (passes ? 1 : 0) + (takebacks ? 1 : 0);
    auto next_place = [&, next = 0]() mutable { return row.column(next++, count, 6); };

    // At one screen it is the last stone that goes, and that is the other player's.
    Session& asker = pass.shared_screen ? pass.app.visit->waiting_session() : pass.session;
    const bool asked = room.has_offered(seat, OfferKind::Takeback);
    if (takebacks && button(ui, "takeback", next_place(), asked ? tr("Asked…") : tr("Take back"), Look::Plain,
                            playing && !asked && asker.room() && has_moved(*asker.room()))) {
        asker.offer(OfferKind::Takeback);
    }
    if (passes && button(ui, "pass", next_place(), tr("Pass"), Look::Plain, room.may(ActionKind::Pass))) {
        confirm_in_game(
            pass.app,
            {tr("Pass?"), tr("You give up this move. Two passes in a row draw the game."), tr("Pass")},
            [&ui](Session& session) { session.play(pass_move, ui.now()); });
    }
    const bool offered = room.has_offered(seat, OfferKind::Draw);
    if (button(ui, "draw", next_place(), offered ? tr("Offered…") : tr("Offer draw"), Look::Plain,
               playing && !offered)) {
        const auto offer = [](Session& session) { session.offer(OfferKind::Draw); };
        pass.shared_screen
            ? confirm_in_game(
                  pass.app,
                  {tr("Call it a draw?"), tr("The game ends here if you both agree."), tr("We agree")}, offer)
            : offer(pass.session);
    }
    if (button(ui, "resign", next_place(), tr("Resign"), Look::Plain, playing)) {
        const std::string text = tr("{0} will win this game.", seat_name(room.snapshot().seats[1 - seat]));
        confirm_in_game(pass.app, {tr("Resign?"), text, tr("Resign"), Look::Danger}, &Session::resign);
    }
}

}  // namespace gomoku::client
