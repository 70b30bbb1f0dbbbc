#include "server/core/rooms/game_starter.hpp"

#include <algorithm>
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

Objection GameStarter::check_is_ready(const LiveRoom& live, int seat) const {
    if (!live.room.is_person(seat)) return std::nullopt;
    constexpr Millis retry{2000};
    const proto::PlayerInfo& player = *live.room.seat(seat)->player;
    const auto is_here = [&](const Member& member) {
        return !member.away && !sessions_.find(member.connection)->closing;
    };
    if (std::ranges::none_of(live.members.of(player.id), is_here))
        return Error{ErrorCode::NotAllowed, "this game starts only while both players are here", retry};
    if (live.room.settings().clock && !player.engine && !live.invitation_is_fresh[seat] &&
        is_in_a_timed_game(player.id))
        return Error{ErrorCode::NotAllowed, "that player is in another game just now", retry};
    return std::nullopt;
}

bool GameStarter::is_in_a_timed_game(const std::string& player_id) const {
    const auto is_timed_game = [&](const LiveRoom* live) {
        return live->room.is_playing() && live->room.settings().clock && live->room.seat_of(player_id);
    };
    if (std::ranges::any_of(rooms_.joined_by(player_id), is_timed_game)) return true;

    // A game that has gone on after a restart may have no stored deadline yet.
    const auto& [has_deadline, codes] =
        reads_.get("running clock of " + player_id, [player_id](Archive& archive, Subjects& about) {
            constexpr int latest_rooms = 100;
            std::pair found{archive.has_running_clock(player_id), archive.rooms_of(player_id, latest_rooms)};
            about.push_back(subject::player(player_id));
            for (const std::string& code : found.second) about.push_back(subject::room(code));
            return found;
        });
    return has_deadline ||
           std::ranges::any_of(codes, [&](const auto& code) { return rooms_.may_run_a_clock(code); });
}

/// A room that the player is not in starts no game, and is checked by check_is_ready() once they are back.
void GameStarter::end_invitations_of(const std::string& player_id, Time now) {
    for (LiveRoom* live : rooms_.joined_by(player_id)) {
        const Room& room = live->room;
        const auto seat = room.seat_of(player_id);
        if (!seat) continue;
        live->invitation_is_fresh[*seat] = false;
        const proto::OpenOffer rematch{*seat, proto::OfferKind::Rematch};
        if (std::ranges::count(room.offers(), rematch) > 0) {
            rooms_.record(*live, {OfferClosed{rematch, proto::OfferEnd::Lapsed}}, now);
        } else if (room.settings().clock && room.free_seat() && room.takes_newcomers()) {
            rooms_.record(*live, {Unseated{*seat}}, now);
        }
    }
    on_timed_game_(player_id);
}

int GameStarter::first_seat(const Room& room, const proto::Settings& settings, Origin origin) const {
    if (origin == Origin::Rematch) {
        const Match& last = *room.match();
        return last.result->outcome == proto::Outcome::Void ? last.first_seat : other_seat(last.first_seat);
    }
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
    live.invitation_is_fresh = {};
    for (const Occupant& occupant : players) {
        if (settings.clock && occupant.player && !occupant.player->engine)
            end_invitations_of(occupant.player->id, now);
    }
    return live;
}

}  // namespace gomoku::server
