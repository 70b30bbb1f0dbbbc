#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "server/net/connection.hpp"

namespace gomoku::server {

/// Bounds, in number and in time, the connections that the core does not know: those that fetch the page, and
/// those that have yet to show what they speak, as a browser's spare ones never do.
///
/// Past a limit the oldest makes way, so those who linger can't keep a player out.
class Visitors {
public:
    Visitors(asio::io_context& io, const ConnectionContext& context) : context_(context), alarm_(io) {}

    /// The connection must be removed before it is destroyed. A trusted proxy has no limit of its own,
    /// since its connections carry everyone's requests.
    void add(Connection& connection, const IpAddress& peer);
    /// Counts a trusted proxy's connection as this client's from now on.
    void count_as(ConnectionId id, const IpAddress& client);
    void remove(ConnectionId id);
    /// Frees descriptors: at once those that are kept alive between requests, and the rest in a few seconds.
    void hurry();

private:
    struct Visitor {
        Connection* connection;
        std::optional<std::string> address;  ///< The one whose limit it counts against.
    };

    void drop(ConnectionId id);
    void sweep();
    void set_alarm();

    const ConnectionContext& context_;
    std::map<ConnectionId, Visitor> visitors_;
    std::unordered_map<std::string, std::set<ConnectionId>> by_address_;
    Timer alarm_;
    bool alarm_is_set_ = false;
    bool has_hurried_ = false;  ///< Since the last sweep. Once is enough for a burst of newcomers.
};

}  // namespace gomoku::server
