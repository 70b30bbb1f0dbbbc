#include "server/core/rooms/game_starter.hpp"

#include <memory>
#include <utility>
#include <vector>

namespace gomoku::server {

Objection GameStarter::check_space_for_a_room() const {
    if (std::cmp_less(rooms_.count(), limits_.rooms)) return std::nullopt;
    return Error{ErrorCode::Unavailable, "the server has no space for another room", Millis{10'000}};
}

Objection GameStarter::check_opponent(const proto::Settings& settings) const {
    return settings.bot ? rooms_.ai_seats().check_capacity(*settings.bot) : std::nullopt;
}

int GameStarter::first_seat(const Room& room, const proto::Settings& settings, Origin origin) const {
    if (origin == Origin::Rematch) return other_seat(room.match()->first_seat);
    if (settings.colour == proto::ColourChoice::Random) return static_cast<int>(random_() % 2);
    return settings.colour == proto::ColourChoice::Black ? 0 : 1;
}

LiveRoom& GameStarter::start_game(const std::array<Occupant, 2>& players, const proto::Settings& settings,
                                  Origin origin, Time now, LiveRoom* room) {
    std::array<std::shared_ptr<PlayerRatings>, 2> ratings;
    for (const int seat : {0, 1}) {
        if (players[seat].player) ratings[seat] = ratings_.of(*players[seat].player);
    }
    LiveRoom& live = room != nullptr ? *room : rooms_.create(players[0].player->id, std::nullopt);
    live.ratings = ratings;

    std::vector<RoomEvent> events;
    if (live.room.sequence() == 0) events.emplace_back(Opened{settings});
    for (const int seat : {0, 1}) {
        if (!live.room.seat(seat)) events.emplace_back(Seated{seat, players[seat]});
    }
    const int first = first_seat(live.room, settings, origin);
    events.emplace_back(Started{new_id(random_), first, origin});
    rooms_.record(live, std::move(events), now);
    return live;
}

}  // namespace gomoku::server
