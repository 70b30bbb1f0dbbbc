#include "server/core/rooms/room_access.hpp"

#include <algorithm>
#include <utility>

#include "server/core/rooms/rulings/settings_check.hpp"

namespace gomoku::server {
namespace {

constexpr Millis retry_when_full{10'000};

}  // namespace

RoomAccess::Found RoomAccess::find(Session& session, std::string_view code_as_sent, Time now) {
    const std::string code = as_room_code(code_as_sent);
    LiveRoom* live = rooms_.find(code, now);
    if (live != nullptr) Rooms::charge_to(*live, *session.address);
    if (live != nullptr &&
        (session.rooms.contains(code) || live->room.seat_of(session.person->id()) || lobby_.lists(code))) {
        return {live};
    }
    // Once a guesser is throttled, a right guess must look like a wrong one.
    TokenBucket& guesses = session.address->wrong_codes;
    if (const auto retry = guesses.wait(limits_.wrong_codes, now))
        return {.error = too_many("wrong codes", *retry)};
    if (live != nullptr && live->room.is_open()) return {live};
    if (!limits_.trusted) guesses.take(limits_.wrong_codes, now);
    return {.error = Error{ErrorCode::NoSuchRoom, "no room has that code"}};
}

Objection RoomAccess::check_subscriptions(const Session& session) const {
    if (limits_.trusted || std::cmp_less(session.rooms.size(), limits_.rooms_per_connection))
        return std::nullopt;
    // A player's slow games have a bound of their own.
    const auto counted = std::ranges::count_if(session.rooms, [&](const std::string& code) {
        const LiveRoom* live = rooms_.look_at(code);
        return live == nullptr || !live->room.is_slow() || !live->room.is_unfinished() ||
               !live->room.seat_of(session.person->id());
    });
    if (counted < limits_.rooms_per_connection) return std::nullopt;
    return Error{ErrorCode::RateLimited, "you are in too many rooms; leave one", retry_when_full};
}

Objection RoomAccess::check_capacity(Session& session, Time now) {
    if (auto objection = starter_.check_space_for_a_room()) return objection;
    if (!limits_.trusted && session.address->rooms >= limits_.rooms_per_address) {
        return Error{ErrorCode::RateLimited, "your address has too many rooms; leave one", retry_when_full};
    }
    if (auto objection = check_subscriptions(session)) return objection;
    return sessions_.spend(session.address->new_rooms, limits_.new_rooms, now, "new rooms");
}

Objection RoomAccess::check_not_blocked(const Room& room, const Session& session) const {
    for (const int seat : {0, 1}) {
        if (room.is_person(seat) && people_.blocks(room.seat(seat)->player->id, session.person->id())) {
            return Error{ErrorCode::NotAllowed, "that player does not want to play you"};
        }
    }
    return std::nullopt;
}

Objection RoomAccess::check_not_held(const Room& room, const Session& session) const {
    if (!held_rooms_.contains(room.code()) || room.goes_on_unattended() ||
        people_.is_host(session.person->stored))
        return std::nullopt;
    return Error{ErrorCode::NotAllowed, "this game waits until the host continues it", Millis{2000}};
}

Objection RoomAccess::check_welcome(const LiveRoom& live, const Session& session) const {
    const Room& room = live.room;
    if (!room.takes_newcomers())
        return Error{ErrorCode::RoomFull, "this room has had its games; start a new one"};
    if (auto objection = check_may_sit(session.player(), room.settings())) return objection;
    if (auto objection = check_not_blocked(room, session)) return objection;
    if (auto objection = starter_.check_slow_games(session.person->id(), room.settings())) return objection;
    // With neither a clock nor a rating at stake, a friend may sit down and play while the other is away.
    if (!room.settings().rated && !room.settings().clock) return std::nullopt;
    return starter_.check_is_ready(live, other_seat(*room.free_seat()));
}

Objection RoomAccess::check_may_watch(const LiveRoom& live, const Session& session) const {
    if (session.rooms.contains(live.room.code()) || live.spectators < limits_.spectators_per_room)
        return std::nullopt;
    return Error{ErrorCode::RoomFull, "the room has all the spectators that it can hold"};
}

bool RoomAccess::takes_spectators(const LiveRoom& live) const {
    return !held_rooms_.contains(live.room.code()) && live.spectators < limits_.spectators_per_room;
}

}  // namespace gomoku::server
