#include "server/core/announcer.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace gomoku::server {
namespace {

std::string log_name(const Occupant& occupant) {
    // Quoted and escaped, so that no name can pass for the rest of a log line.
    return occupant.player ? fmt::format("{:?}", occupant.player->name) : "the AI at " + *occupant.bot;
}

}  // namespace

Audience audience_of(const Room& room, const Person& person) {
    return room.seat_of(person.id()) ? Audience::Players : Audience::Spectators;
}

void Announcer::announce(const LiveRoom& live, const RoomEvent& event, Time now) {
    std::visit([&](const auto& happened) { on(live, happened, now); }, event);
}

void Announcer::tell(const LiveRoom& live, proto::EventBody body) {
    const Line line = line_of(proto::Event{live.room.code(), std::move(body)});
    for (const Member& member : live.members) journal_.emit(effect::Send{member.connection, line});
}

void Announcer::tell_snapshot(const LiveRoom& live, Time now) {
    for (const Audience audience : {Audience::Players, Audience::Spectators})
        tell_snapshot(live, audience, now);
}

void Announcer::tell_snapshot(const LiveRoom& live, Audience audience, Time now) {
    const auto line_for = [&](const Person& person) {
        proto::Snapshot snapshot = snapshot_of(live, audience, limits_, now);
        person.drop_unheard(snapshot.chat);
        return line_of(proto::Event{live.room.code(), proto::event::Room{std::move(snapshot)}});
    };
    Line whole;
    for (const auto& [connection, person] : live.members) {
        if (audience_of(live.room, *person) != audience) continue;
        const bool hears_all = person->ignored.empty();
        if (hears_all && !whole) whole = line_for(*person);
        journal_.emit(effect::Send{connection, hears_all ? whole : line_for(*person)});
    }
}

void Announcer::on(const LiveRoom& live, const Started& /*event*/, Time now) {
    const Room& room = live.room;
    tell_snapshot(live, now);
    journal_.emit(
        effect::Log{fmt::format("room {}: {} and {} start a game of {}", room.id(), log_name(*room.seat(0)),
                                log_name(*room.seat(1)), room.settings().rules)});
}

void Announcer::on(const LiveRoom& live, const Acted& event, Time now) {
    const Move stone = stone_of(event.action);
    if (!stone && !std::holds_alternative<Pass>(event.action)) return tell_snapshot(live, now);
    const Colour colour = other(live.room.match()->game.turn().next_stone());
    tell(live, proto::event::Moved{live.room.rev(), stone, colour, turn_of(live.room, limits_, now)});
}

void Announcer::on(const LiveRoom& live, const Ended& event, Time now) {
    const Room& room = live.room;
    tell(live, proto::event::GameOver{room.rev(), *room.match()->result, room.score()});
    const auto by_spectator = [](const ChatEntry& entry) {
        return entry.said.scope == proto::ChatScope::Spectators;
    };
    if (event.rating_changes) {
        tell_snapshot(live, now);
    } else if (std::ranges::any_of(room.chat(), by_spectator)) {
        tell_snapshot(live, Audience::Players, now);
    }
    const std::string verdict = event.winner_seat ? log_name(*room.seat(*event.winner_seat)) + " wins"
                                                  : std::string(wire_name(event.outcome));
    journal_.emit(effect::Log{fmt::format("room {}: {} ({})", room.id(), verdict, wire_name(event.reason))});
}

void Announcer::on(const LiveRoom& live, const OfferMade& event, Time /*now*/) {
    tell(live, proto::event::Offered{event.offer.seat, event.offer.what});
}

void Announcer::on(const LiveRoom& live, const OfferClosed& event, Time /*now*/) {
    tell(live, proto::event::OfferEnded{event.offer.seat, event.offer.what, event.why});
}

void Announcer::on(const LiveRoom& live, const Said& /*event*/, Time /*now*/) {
    const ChatEntry& entry = live.room.chat().back();
    const proto::ChatLine chat = chat_line_of(entry);
    const Line line = line_of(proto::Event{live.room.code(), proto::event::Chat{chat}});
    for (const auto& [connection, person] : live.members) {
        const bool hidden = entry.hidden_from_players && audience_of(live.room, *person) == Audience::Players;
        if (!hidden && person->hears(chat)) journal_.emit(effect::Send{connection, line});
    }
}

}  // namespace gomoku::server
