#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/core/room_requests.hpp"

namespace gomoku::server {

/// The server as a state machine. Lines, the time and a random source go in; batches to store and effects
/// to carry out come out. It has no sockets, threads or clock, and reads only through the Archive.
class Hub {
public:
    Hub(const Limits& limits, Archive& archive, Random random, std::optional<std::string> fingerprint = {});
    Hub(const Hub&) = delete;
    Hub& operator=(const Hub&) = delete;

    /// Connections with one `address` share that address's limits.
    void connected(ConnectionId connection, const std::string& address, Time now);
    void received(ConnectionId connection, std::string_view line, Time now);
    void line_too_long(ConnectionId connection);
    /// Closes the connection once its replies are out.
    void input_ended(ConnectionId connection);
    /// Every connection ends with this call, also one that the hub asked to close.
    void disconnected(ConnectionId connection, Time now);
    void search_finished(const SearchTicket& ticket, const Action& action, Time now);

    Time next_wake() const;
    void wake(Time now);

    /// Each batch must be answered by committed() or commit_failed() before another comes.
    std::optional<Batch> begin_commit() { return journal_.begin_commit(); }
    void committed() { journal_.committed(); }
    void commit_failed(Time now);

    /// What may be done now, because all that it depends on is stored.
    std::vector<Effect> take_effects();

    /// So much is waiting for the disk that reading more requests should pause.
    bool is_congested() const;
    std::size_t rooms_in_memory() const { return rooms_.count(); }

private:
    void respond(Session& session, const proto::Request& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Hello& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::Rename& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::ListRooms& request, Time now);
    proto::ReplyBody answer(Session& session, const proto::request::WatchLobby& request, Time now);
    template <class Request>
    proto::ReplyBody answer(Session& session, const Request& request, Time now);
    proto::reply::Welcome welcome(proto::PlayerInfo player, std::string token) const;
    void set_player(Session& session, const proto::PlayerInfo& player);
    void reply_regardless(const Session& session, const proto::Reply& reply);

    Limits limits_;
    Archive& archive_;
    Random random_;
    std::optional<std::string> fingerprint_;
    Journal journal_;
    Sessions sessions_;
    Lobby lobby_;
    Rooms rooms_;
    RoomRequests room_requests_;
    Time next_sweep_;
    Time next_expiry_;
};

}  // namespace gomoku::server
