#include "server/core/rooms/referee.hpp"

#include <fmt/core.h>

namespace gomoku::server {
namespace {

using proto::Outcome;
using proto::Reason;

std::string what_the_turn_asks(const Game& game, const Action& action) {
    switch (game.turn().step()) {
        case Step::PickColour: return "choose black or white";
        case Step::PickOrAddTwo: return "choose black, white or add_two";
        case Step::PickOrPropose: return "choose black or white, or propose ten fifth moves";
        case Step::KeepOneProposal: return "choose one of the proposed points";
        case Step::Play:
        case Step::Lay: break;
    }
    return std::holds_alternative<Pass>(action) ? "passing is not allowed here" : "place a stone";
}

/// The point of the action that the rules refuse.
Point offending_point(const Game& game, const Action& action) {
    if (const auto* proposal = std::get_if<Propose>(&action)) {
        for (const Point at : proposal->points) {
            if (!game.board().is_free(at)) return at;
        }
    }
    return stone_of(action).value_or(Point{});
}

Decision game_is_over() {
    return refuse(ErrorCode::GameOver, "the game is over");
}

}  // namespace

Error error_for(Refusal refusal, const Game& game, const Action& action) {
    const Point at = offending_point(game, action);
    const std::string point = to_text(at);
    switch (refusal) {
        case Refusal::GameOver: return *game_is_over().error;
        case Refusal::OffBoard: return {ErrorCode::OffBoard, point + " is off the board"};
        case Refusal::Occupied: return {ErrorCode::Occupied, point + " is taken"};
        case Refusal::OutsideZone: return {ErrorCode::NotAllowed, "the opening rule does not allow " + point};
        case Refusal::Forbidden:
            return {ErrorCode::Forbidden, fmt::format("{} is forbidden to Black: {}", point,
                                                      id_of(*game.position().foul(at, Colour::Black)))};
        case Refusal::WrongProposalCount: return {ErrorCode::NotAllowed, "propose exactly ten points"};
        case Refusal::SymmetricProposals:
            return {ErrorCode::NotAllowed, "two of the points are the same or symmetric"};
        case Refusal::NotProposed: return {ErrorCode::NotAllowed, point + " was not proposed"};
        case Refusal::WrongStep: break;
    }
    return {ErrorCode::NotAllowed, what_the_turn_asks(game, action)};
}

Objection check_current(const Room& room, const proto::request::GameRef& ref) {
    if (!room.match()) return Error{ErrorCode::NotAllowed, "the game has not started"};
    if ((ref.game && *ref.game != room.match()->id) || (ref.rev && *ref.rev != room.rev())) {
        return Error{ErrorCode::Stale, "the game has moved on"};
    }
    return std::nullopt;
}

std::optional<Action> action_for_option(std::string_view option) {
    if (const auto colour = parse_colour(option)) return TakeColour{*colour};
    if (const auto point = parse_point(option)) return Keep{*point};
    if (option == "add_two") return AddTwo{};
    return std::nullopt;
}

Decision decide_action(const Room& room, int seat, const Action& action, std::optional<Millis> think,
                       Time now) {
    if (!room.is_playing()) return game_is_over();
    const Match& match = *room.match();
    if (seat != match.seat_to_act()) return refuse(ErrorCode::NotYourTurn, "it is not your turn");
    if (const auto refusal = match.game.check(action))
        return {.error = error_for(*refusal, match.game, action)};

    Acted acted{action, now - match.turn_began};
    if (match.clock) {
        if (think) acted.forgiven = match.clock->forgivable(seat, acted.spent - std::max(*think, Millis{0}));
        acted.spent -= acted.forgiven;
        if (acted.spent >= match.clock->left(seat)) {
            return {events_at_deadline(room, now), Error{ErrorCode::GameOver, "your time had run out"}};
        }
    }
    Decision decision{lapse_offers(room)};
    decision.events.emplace_back(std::move(acted));
    return decision;
}

std::vector<RoomEvent> events_after_action(const Room& room) {
    if (!room.is_playing() || !room.match()->game.ending()) return {};
    const Match& match = *room.match();
    const Ending& ending = *match.game.ending();
    if (ending.winner)
        return {Ended{Outcome::Win, match.colour_of(0) == ending.winner ? 0 : 1, Reason::Line}};
    const bool by_passes = ending.reason == Ending::Reason::Passes;
    return {Ended{Outcome::Draw, std::nullopt, by_passes ? Reason::Passes : Reason::FullBoard}};
}

Decision decide_resignation(const Room& room, int seat, Time now) {
    if (!room.is_playing()) return game_is_over();
    return {end_game(room, Outcome::Win, other_seat(seat), Reason::Resignation, now)};
}

Decision decide_abort(const Room& room, Time now) {
    if (!room.is_playing()) return game_is_over();
    if (room.match()->both_have_acted())
        return refuse(ErrorCode::NotAllowed, "you have both played; resign or offer a draw");
    return {end_game(room, Outcome::Void, std::nullopt, Reason::Aborted, now)};
}

Decision decide_claim(const Room& room, int seat, std::optional<Millis> wait, bool opponent_was_here,
                      Time now) {
    if (!room.is_playing()) return game_is_over();
    if (!wait) return refuse(ErrorCode::NotAllowed, "your opponent is here");
    if (room.match()->seat_to_act() == seat)
        return refuse(ErrorCode::NotAllowed, "it is your turn, so your opponent owes no move");
    if (*wait > Millis{0})
        return {.error = Error{ErrorCode::NotAllowed, "your opponent may still come back", wait}};
    if (!opponent_was_here && !room.match()->has_acted(other_seat(seat))) return decide_abort(room, now);
    return {end_game(room, Outcome::Win, seat, Reason::Abandoned, now)};
}

std::optional<Time> abort_time(const Room& room, const Limits& limits) {
    if (!room.is_playing()) return std::nullopt;
    const Match& match = *room.match();
    if (!match.clock || !match.awaits_first_move() || !room.has_remote_opponents()) return std::nullopt;
    const Millis limit = std::max(limits.first_move, match.first_move_told);
    return match.turn_began + std::min(limit, match.clock->left(match.seat_to_act()));
}

std::optional<Time> deadline(const Room& room, const Limits& limits) {
    if (!room.is_playing() || !room.match()->clock) return std::nullopt;
    const Match& match = *room.match();
    const int seat = match.seat_to_act();
    const Time due = abort_time(room, limits).value_or(match.turn_began + match.clock->left(seat));
    // A move made in time may still be on its way.
    return due + match.clock->lag_allowance(seat);
}

std::vector<RoomEvent> events_at_deadline(const Room& room, Time now) {
    const Match& match = *room.match();
    if (match.awaits_first_move()) return end_game(room, Outcome::Void, std::nullopt, Reason::Aborted, now);
    return end_game(room, Outcome::Win, other_seat(match.seat_to_act()), Reason::Time, now);
}

Ended ending_for(const Room& room, Outcome outcome, std::optional<int> winner_seat, Reason reason, Time now) {
    const Millis spent = now - room.match()->turn_began;
    if (outcome != Outcome::Void && room.settings().rated && !room.match()->both_have_acted())
        return {Outcome::Void, std::nullopt, Reason::Aborted, spent};
    return {outcome, winner_seat, reason, spent};
}

std::vector<RoomEvent> end_game(const Room& room, Outcome outcome, std::optional<int> winner_seat,
                                Reason reason, Time now) {
    std::vector<RoomEvent> events = lapse_offers(room);
    events.emplace_back(ending_for(room, outcome, winner_seat, reason, now));
    return events;
}

std::vector<RoomEvent> lapse_offers(const Room& room) {
    std::vector<RoomEvent> events;
    for (const proto::OpenOffer& offer : room.offers()) {
        events.emplace_back(OfferClosed{offer, proto::OfferEnd::Lapsed});
    }
    return events;
}

}  // namespace gomoku::server
