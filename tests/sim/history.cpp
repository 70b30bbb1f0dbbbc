#include "tests/sim/history.hpp"

namespace gomoku::sim {
namespace {

namespace write = server::write;

/// The promises say nothing of the other writes, such as deadlines, or follow them on their own.
void add_to(History& /*history*/, const auto& /*write*/) {}

void add_to(History& history, const write::NewPlayer& change) {
    history.players[change.player.info.id].stored = change.player;
}

void add_to(History& history, const write::PlayerChange& change) {
    PlayerHistory& player = history.players.at(change.player.info.id);
    player.is_deleted |= player.stored.info.account && !change.player.info.account;
    player.stored = change.player;
}

void add_to(History& history, const write::BeginErasure& change) {
    history.players.at(change.player_id).ignored.clear();
    std::erase_if(history.lobby_chat, [&](const auto& line) { return line.from.id == change.player_id; });
}

void add_to(History& history, const write::EraseFromRoom& change) {
    std::vector<server::LoggedEvent>& events = history.rooms.at(change.room).events;
    std::erase_if(events, [&](const server::LoggedEvent& logged) {
        const auto* said = std::get_if<server::Said>(&logged.event);
        return said != nullptr && said->from.id == change.player_id;
    });
    for (server::LoggedEvent& logged : events) {
        auto* seated = std::get_if<server::Seated>(&logged.event);
        if (seated != nullptr && seated->occupant.player && seated->occupant.player->id == change.player_id)
            seated->occupant.player->name = history.players.at(change.player_id).stored.info.name;
    }
}

void add_to(History& history, const write::Token& change) {
    history.players.at(change.player_id).tokens[change.hash] = true;
}

void add_to(History& history, const write::RevokeTokens& change) {
    for (auto& [hash, works] : history.players.at(change.player_id).tokens) {
        if (change.only_hash.value_or(hash) == hash) works = false;
    }
}

void add_to(History& history, const write::Ignore& change) {
    auto& ignored = history.players.at(change.player_id).ignored;
    ignored.erase(change.other_id);
    if (change.level != proto::IgnoreLevel::None) ignored.emplace(change.other_id, change.level);
}

void add_to(History& history, const write::LobbyLine& change) {
    history.lobby_chat.push_back(change.line);
    history.texts.insert(change.line.text);
}

void add_to(History& history, const write::ServerPassword& change) {
    history.server_password_hash = change.hash;
}

void add_to(History& history, const write::NewRoom& change) {
    history.rooms.emplace(change.room, RoomHistory{server::Room(change.room, change.code)});
    history.room_ids.emplace(change.code, change.room);
    history.open_rooms.push_back(change.code);
    if (change.key) history.players.at(change.creator_id).room_keys.insert(*change.key);
}

void add_to(History& history, const write::CloseRoom& change) {
    RoomHistory& room = history.rooms.at(change.room);
    room.is_closed = true;
    std::erase(history.open_rooms, room.room.code());
}

void add_to(History& history, const write::DropChatLine& change) {
    std::erase_if(history.rooms.at(change.room).events,
                  [&](const server::LoggedEvent& logged) { return logged.sequence == change.sequence; });
}

void add_to(History& history, const write::Event& change) {
    RoomHistory& room = history.rooms.at(change.room);
    const server::RoomEvent& event = change.logged.event;
    if (const auto* unseated = std::get_if<server::Unseated>(&event))
        history.players.at(room.player_at(unseated->seat)).seats.erase(room.room.code());

    room.room.apply(change.logged);
    room.events.push_back(change.logged);
    if (const auto* seated = std::get_if<server::Seated>(&event); seated && seated->occupant.player) {
        history.players.at(seated->occupant.player->id).seats.insert(room.room.code());
    } else if (const auto* acted = std::get_if<server::Acted>(&event)) {
        room.stones[room.room.rev()] = stone_of(acted->action);
    } else if (const auto* ended = std::get_if<server::Ended>(&event)) {
        room.endings[room.room.rev()] = *ended;
    } else if (const auto* said = std::get_if<server::Said>(&event)) {
        history.texts.insert(said->text);
    }
}

}  // namespace

const std::string& RoomHistory::player_at(int seat) const {
    static const std::string nobody;
    return room.is_person(seat) ? room.seat(seat)->player->id : nobody;
}

void History::apply(const server::Write& write) {
    std::visit([this](const auto& change) { add_to(*this, change); }, write);
}

const RoomHistory* History::find_room(const std::string& code) const {
    const auto found = room_ids.find(code);
    return found == room_ids.end() ? nullptr : &rooms.at(found->second);
}

const PlayerHistory* History::find_player(const std::string& id) const {
    const auto found = players.find(id);
    return found == players.end() ? nullptr : &found->second;
}

}  // namespace gomoku::sim
