#include "server/net/visitors.hpp"

#include <utility>

namespace gomoku::server {
namespace {

constexpr Millis visitor_sweep_interval{250};
constexpr Millis hurried_patience{5000};

}  // namespace

void Visitors::add(Connection& connection, const IpAddress& peer) {
    visitors_.emplace(connection.id(), Visitor{&connection});
    if (!context_.face.proxies.contains(peer)) count_as(connection.id(), peer);
    if (std::ssize(visitors_) > context_.limits.http_connections) drop(visitors_.begin()->first);
    set_alarm();
}

void Visitors::count_as(ConnectionId id, const IpAddress& client) {
    const Limits& limits = context_.limits;
    std::optional<std::string>& address = visitors_.at(id).address;
    // It has one already if its proxy came to be trusted only after it had connected.
    if (address) return;
    address = client.limit_group();
    std::set<ConnectionId>& neighbours = by_address_[*address];
    neighbours.insert(id);
    if (!limits.trusted && std::ssize(neighbours) > limits.http_connections_per_address)
        drop(*neighbours.begin());
}

void Visitors::remove(ConnectionId id) {
    const auto entry = visitors_.extract(id);
    if (!entry || !entry.mapped().address) return;
    const auto neighbours = by_address_.find(*entry.mapped().address);
    neighbours->second.erase(id);
    if (neighbours->second.empty()) by_address_.erase(neighbours);
}

void Visitors::drop(ConnectionId id) {
    visitors_.at(id).connection->close_at_once();
    remove(id);
}

void Visitors::hurry() {
    if (std::exchange(has_hurried_, true)) return;
    for (const auto& [id, visitor] : visitors_) {
        if (visitor.connection->is_idle()) visitor.connection->close_at_once();
        visitor.connection->shorten_deadline(hurried_patience);
    }
}

void Visitors::sweep() {
    alarm_is_set_ = has_hurried_ = false;
    const auto now = std::chrono::steady_clock::now();
    for (const auto& [id, visitor] : visitors_) visitor.connection->end_if_late(now);
    if (!visitors_.empty()) set_alarm();
}

void Visitors::set_alarm() {
    if (std::exchange(alarm_is_set_, true)) return;
    alarm_.expires_after(visitor_sweep_interval);
    alarm_.async_wait([this](const IoError& error) {
        // In the queue it comes after the visitors whose bytes are waiting to be looked at.
        if (!error) context_.scheduler.add(Priority::Low, [this] { sweep(); });
    });
}

}  // namespace gomoku::server
