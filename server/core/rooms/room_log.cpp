#include "server/core/rooms/room_log.hpp"

#include <memory>
#include <utility>

#include "server/core/ratings/ratings.hpp"
#include "server/core/rooms/rulings/deadlines.hpp"
#include "server/core/rooms/rulings/referee.hpp"

namespace gomoku::server {
namespace {

/// A client looks into every room of its welcome, so the many that ask nothing of it just now stay out.
bool is_in_welcome(const Room& room) {
    if (room.study()) return false;
    if (room.is_slow()) return !room.is_unfinished() && !room.offers().empty();
    return !room.tournament() || room.is_unfinished();
}

std::pair<bool, bool> listing_of(const Room& room) {
    return {room.is_unfinished(), is_in_welcome(room)};
}

bool is_imposed(const Ended& ended) {
    return ended.reason == proto::Reason::Forfeit || ended.reason == proto::Reason::Organiser;
}

bool is_worth_keeping(const Match& match, const Ended& ended) {
    if (is_imposed(ended)) return match.both_have_acted();
    return ended.outcome != proto::Outcome::Void ||
           (ended.reason == proto::Reason::Abandoned && !match.awaits_first_move());
}

}  // namespace

void RoomLog::write(LiveRoom& live, Write change) {
    live.last_write_stage = journal_.open_stage();
    journal_.write(std::move(change));
}

void RoomLog::append(LiveRoom& live, std::vector<RoomEvent> events, Time now) {
    const Room& room = live.room;
    const bool is_new = room.sequence() == 0;
    const proto::Rev rev_before = room.rev();
    const auto listing_before = listing_of(room);
    for (RoomEvent& event : events) append(live, std::move(event), now);
    for (RoomEvent& event : events_after_action(room)) append(live, std::move(event), now);

    // The seat that fills a slow room is stored as one of the welcome's, until this says otherwise.
    const bool was_filled = room.is_slow() && rev_before == 0 && room.rev() != 0;
    if (listing_of(room) != listing_before || was_filled) store_listing(live);
    if (room.rev() != rev_before) {
        live.paused = live.paused && live.waits_for_a_player(now) && room.is_playing();
        store_deadline(live);
        for (const int seat : {0, 1}) {
            if (room.is_person(seat)) followers_.note_change_for(room.seat(seat)->player->id);
        }
        for (GameEndListener* listener : listeners_) listener->on_game_changed(room);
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
    } else if (const auto* unseated = std::get_if<Unseated>(&event);
               unseated && room.is_person(unseated->seat)) {
        note_change_of_seats(room.seat(unseated->seat)->player->id);
        write(live, write::Seat{room.id(), unseated->seat, std::nullopt});
    } else if (const auto* seated = std::get_if<Seated>(&event); seated && seated->occupant.player) {
        note_change_of_seats(seated->occupant.player->id);
        write(live, write::Seat{room.id(), seated->seat, seated->occupant.player->id});
    }
    if (std::holds_alternative<StudyOpened>(event)) {
        write(live, write::StudyOpened{room.id(), clock_.date()});
        for (const int seat : {0, 1}) {
            if (room.is_person(seat)) note_change_of_seats(room.seat(seat)->player->id);
        }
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

void RoomLog::note_change_of_seats(const std::string& player_id) {
    reads_.changed(subject::player(player_id));
    followers_.note_change_for(player_id);
}

void RoomLog::store_listing(LiveRoom& live) {
    const Room& room = live.room;
    write(live, write::Listing{room.id(), room.is_unfinished(), is_in_welcome(room)});
    for (const int seat : {0, 1}) {
        if (room.is_person(seat)) note_change_of_seats(room.seat(seat)->player->id);
    }
}

void RoomLog::book_result(LiveRoom& live, Ended& ended) {
    const Room& room = live.room;
    const Match& match = *room.match();
    GameEnded event{game_ended_in(room, ended), match.origin, live.ratings};
    event.game.ended_at = clock_.date();
    event.game.room = room.code();
    event.game.choices = match.game.choices();
    event.game.times = match.move_times();
    for (const int seat : {0, 1})
        event.game.ratings[seat] = shown_rating(live.ratings[seat], room.settings().rules);
    event.is_rated =
        room.has_ratings_at_stake() && ended.outcome != proto::Outcome::Void && !is_imposed(ended);
    event.is_kept = is_worth_keeping(match, ended);
    for (GameEndListener* listener : listeners_) listener->on_game_ended(event);
    ended = event.game.ended;
    if (event.is_kept) write(live, write::Game{std::make_shared<const StoredGame>(std::move(event.game))});
}

void RoomLog::store_deadline(LiveRoom& live) {
    const auto current = deadline_to_store(live, limits_, clock_.now());
    if (std::exchange(live.stored_deadline, current) == current) return;
    write(live, write::Deadline{live.room.id(), current});
    // Start-up finds the running time without looking through the slow games.
    if (current && current->slow) write(live, write::RunningTimeReached{clock_.now()});
}

void RoomLog::store_activity(LiveRoom& live, Time now) {
    live.active_at = now;
    write(live, write::Activity{live.room.id(), live.active_at});
}

}  // namespace gomoku::server
