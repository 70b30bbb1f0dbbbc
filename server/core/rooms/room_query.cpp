#include "server/core/rooms/room_query.hpp"

namespace gomoku::server {

std::optional<ReplayedRoom> RoomQuery::operator()(Archive& archive, Subjects& about) const {
    about.push_back(subject::room(code));
    const auto stored = archive.load_room(code);
    if (!stored) return std::nullopt;

    ReplayedRoom replayed{
        Room(stored->id, code), stored->active_at, stored->deadline, {}, stored->events.size()};
    Room& room = replayed.room;
    for (const LoggedEvent& logged : stored->events) room.apply(logged);
    while (room.trim_chat(chat_history)) {
    }
    for (const int seat : {0, 1}) {
        if (!room.is_person(seat) || !room.seat(seat)->player->account) continue;
        about.push_back(subject::ratings(room.seat(seat)->player->id));
        replayed.ratings[seat] = archive.ratings_of(room.seat(seat)->player->id);
    }
    return replayed;
}

}  // namespace gomoku::server
