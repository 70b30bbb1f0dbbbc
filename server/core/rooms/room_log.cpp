#include "server/core/rooms/room_log.hpp"

#include <memory>
#include <utility>

#include "server/core/rooms/referee.hpp"

namespace gomoku::server {

void RoomLog::write(LiveRoom& live, Write change) {
    live.last_write_stage = journal_.open_stage();
    journal_.write(std::move(change));
}

void RoomLog::append(LiveRoom& live, std::vector<RoomEvent> events, Time now) {
    const Room& room = live.room;
    const bool is_new = room.sequence() == 0;
    const proto::Rev rev_before = room.rev();
    for (RoomEvent& event : events) append(live, std::move(event), now);
    for (RoomEvent& event : events_after_action(room)) append(live, std::move(event), now);

    if (room.rev() != rev_before) {
        live.paused = live.paused && live.awaits_both && room.is_playing();
        store_deadline(live);
    }
    if (!room.is_open()) {
        write(live,
              write::CloseRoom{room.id(), room.has_been_played_in() ? std::nullopt : std::optional(now)});
    } else if (is_new || now - live.active_at >= activity_precision) {
        store_activity(live, now);
    }
}

void RoomLog::append(LiveRoom& live, RoomEvent event, Time now) {
    Room& room = live.room;
    if (auto* ended = std::get_if<Ended>(&event)) {
        book_result(live, *ended);
    } else if (const auto* unseated = std::get_if<Unseated>(&event)) {
        reads_.changed(subject::player(room.seat(unseated->seat)->player->id));
        write(live, write::Seat{room.id(), unseated->seat, std::nullopt});
    } else if (const auto* seated = std::get_if<Seated>(&event); seated && seated->occupant.player) {
        reads_.changed(subject::player(seated->occupant.player->id));
        write(live, write::Seat{room.id(), seated->seat, seated->occupant.player->id});
    }
    if (const proto::PlayerInfo* named = player_named_in(event)) reads_.changed(subject::mentions(named->id));

    LoggedEvent logged{room.sequence() + 1, clock_.date(), std::move(event)};
    const proto::Rev rev_before = room.rev();
    room.apply(logged);
    if (room.rev() != rev_before) live.begin_turn_when_told(journal_, now);
    announcer_.announce(live, logged.event, now);
    if (std::holds_alternative<Said>(logged.event)) {
        while (const auto dropped = room.trim_chat(limits_.chat_history))
            write(live, write::DropChatLine{room.id(), *dropped});
    }
    write(live, write::Event{room.id(), std::move(logged)});
}

void RoomLog::book_result(LiveRoom& live, Ended& ended) {
    const Room& room = live.room;
    const Match& match = *room.match();
    GameEnded event{game_ended_in(room, ended), match.origin, live.ratings};
    event.game.ended_at = clock_.date();
    for (GameEndListener* listener : listeners_) listener->on_game_ended(event);
    ended = event.game.ended;
    const bool is_unfinished = ended.reason == proto::Reason::Abandoned && !match.awaits_first_move();
    if (ended.outcome != proto::Outcome::Void || is_unfinished)
        write(live, write::Game{std::make_shared<const StoredGame>(std::move(event.game))});
}

void RoomLog::store_deadline(LiveRoom& live) {
    std::optional<StoredDeadline> current;
    if (const auto due = deadline(live.room, limits_); due && !live.paused) {
        current = {*due, live.room.match()->turn_began};
    }
    if (std::exchange(live.stored_deadline, current) != current)
        write(live, write::Deadline{live.room.id(), current});
}

void RoomLog::store_activity(LiveRoom& live, Time now) {
    live.active_at = now;
    write(live, write::Activity{live.room.id(), live.active_at});
}

}  // namespace gomoku::server
