#include "server/core/lobby.hpp"

#include "server/core/room_view.hpp"

namespace gomoku::server {
namespace {

std::string lobby_key(const std::string& code, bool has_free_seat) {
    return (has_free_seat ? "f" : "p") + code;
}

bool belongs_in_lobby(const LiveRoom& live) {
    if (live.room.free_seat() && !live.room.takes_newcomers()) return false;
    return live.room.settings().listed && live.room.is_open() && !live.members.empty();
}

}  // namespace

void Lobby::update(const LiveRoom& live) {
    const std::string& code = live.room.code();
    auto old = entries_.extract(lobby_key(code, true));
    if (!old) old = entries_.extract(lobby_key(code, false));
    if (!belongs_in_lobby(live)) {
        if (old) tell({code, proto::event::Unlisted{}});
        return;
    }
    proto::RoomEntry entry = lobby_entry_of(live);
    if (!old || old.mapped() != entry) tell({code, proto::event::Listed{entry}});
    entries_.emplace(lobby_key(code, live.room.free_seat().has_value()), std::move(entry));
}

void Lobby::restate(const LiveRoom& live) {
    for (const bool has_free_seat : {true, false}) entries_.erase(lobby_key(live.room.code(), has_free_seat));
    if (belongs_in_lobby(live)) {
        update(live);
    } else if (live.room.settings().listed) {
        tell({live.room.code(), proto::event::Unlisted{}});
    }
}

bool Lobby::lists(const std::string& code) const {
    return entries_.contains(lobby_key(code, true)) || entries_.contains(lobby_key(code, false));
}

proto::reply::RoomList Lobby::page(const std::optional<std::string>& after, std::size_t most) const {
    proto::reply::RoomList list;
    auto entry = entries_.upper_bound(after.value_or(""));
    for (; entry != entries_.end() && list.rooms.size() < most; ++entry) list.rooms.push_back(entry->second);
    if (entry != entries_.end()) list.next = std::prev(entry)->first;
    return list;
}

bool Lobby::set_watching(ConnectionId connection, bool on) {
    return on ? !watchers_.insert(connection).second : watchers_.erase(connection) > 0;
}

void Lobby::tell(const proto::Event& event) {
    if (watchers_.empty()) return;
    const Line line = line_of(event);
    for (const ConnectionId watcher : watchers_) journal_.emit(effect::Send{watcher, line});
}

}  // namespace gomoku::server
