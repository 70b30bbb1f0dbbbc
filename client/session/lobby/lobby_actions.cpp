#include "client/session/lobby/lobby_actions.hpp"

#include "client/session/lobby/game_setup.hpp"

namespace gomoku::client {

WayIn way_into(const proto::RoomEntry& room, const proto::PlayerInfo& player) {
    if (sits_in(room.seats, player.id)) return WayIn::Return;
    if (room.seats[0] && room.seats[1]) return WayIn::Watch;
    return room.settings.rated && GameSetup{.player = player}.why_unrated() ? WayIn::Register : WayIn::Play;
}

WayIn way_into(const proto::SeekEntry& seek, const proto::PlayerInfo& player) {
    return way_into(proto::RoomEntry{.settings = seek.settings, .seats = {proto::Seat{seek.player}}}, player);
}

proto::Settings quick_pairing(std::string rules, std::optional<TimeControl> clock, bool rated,
                              const proto::PlayerInfo& player) {
    proto::Settings settings{.rules = std::move(rules), .clock = clock};
    if (!clock) settings.days_per_move = usual_days_per_move;
    settings.rated = rated && !GameSetup{.player = player}.why_unrated();
    if (const auto known = parse_rules(settings.rules)) settings.size = rule_set(*known).default_size;
    return settings;
}

bool may_challenge(Client& client, const proto::reply::PlayerProfile& rival, bool slow_games) {
    const Account& account = client.session().account();
    return (rival.online || slow_games) && rival.player.id != account.player().id && !client.is_playing() &&
           account.ignores(rival.player.id) != proto::IgnoreLevel::Block;
}

bool may_remove_spectator(const RoomView& room, const std::string& player_id,
                          const std::string& spectator_id) {
    return room.snapshot().may_remove_spectators(player_id) && spectator_id != player_id;
}

}  // namespace gomoku::client
