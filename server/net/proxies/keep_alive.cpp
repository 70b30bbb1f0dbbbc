#include "server/net/proxies/keep_alive.hpp"

namespace gomoku::server {

void KeepAlive::add(Connection& connection) {
    if (connections_.empty()) set_alarm();
    connections_.insert(&connection);
}

void KeepAlive::set_alarm() {
    // A link is silent for two of these at most.
    alarm_.expires_after(std::chrono::seconds(20));
    alarm_.async_wait([this](const IoError& error) {
        if (error) return;
        for (Connection* connection : connections_) connection->keep_alive();
        if (!connections_.empty()) set_alarm();
    });
}

}  // namespace gomoku::server
