#pragma once

#include <algorithm>
#include <concepts>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "server/core/types.hpp"

namespace gomoku::sim {

template <class Request, class... Kind>
concept OneOf = (std::same_as<Request, Kind> || ...);

/// A place in the order of all that the simulator has seen.
using Moment = std::uint64_t;

/// A request that has reached the server.
struct Asked {
    template <class Request>
    const Request* as() const {
        return std::get_if<Request>(&request.body);
    }

    proto::Request request;
    Moment moment = 0;
    Millis served{};  ///< TrueTime::served on its arrival.
};

/// A connection, as its lines show it.
struct Connection {
    bool is_in(const std::string& room) const { return joined.contains(room) || followed.contains(room); }

    template <class... Request>
    bool awaits() const {
        return std::ranges::any_of(unanswered, [](const Asked& one) { return (one.as<Request>() || ...); });
    }

    server::ConnectionId id = 0;
    bool is_open = true;
    std::string player;  ///< Empty before the welcome.
    std::set<std::string> joined;
    std::set<std::string> followed;
    std::vector<Asked> unanswered;
};

/// Who is on the wire, in which rooms, and waiting for what. The server sends its lines in the order in
/// which it decided them, so they tell this exactly, if a little late.
struct Wire {
    void on_reply(Connection& to, const Asked& asked, const proto::ReplyBody& reply);

    /// A closed one stays while lines for it may still be waiting for a commit.
    std::map<server::ConnectionId, Connection> connections;
    std::set<std::string> engines;  ///< Players' ids.
    Moment moment = 0;

    /// All of the batch that is being committed was decided after `batch_opened`, and by `batch_served`.
    Moment batch_opened = 0;
    Millis batch_served{};
    Moment batch_stored = 0;  ///< When the store took the latest batch.
};

}  // namespace gomoku::sim
