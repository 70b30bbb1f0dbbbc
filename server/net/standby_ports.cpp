#include "server/net/standby_ports.hpp"

#include <boost/asio/post.hpp>
#include <thread>

#include "server/net/endpoints.hpp"
#include "server/net/status_port.hpp"

namespace gomoku::server {

class StatusThread {
public:
    StatusThread(const Endpoint& endpoint, StatusPages pages)
        : port_(io_, poller_, endpoint, std::move(pages)) {}
    ~StatusThread() { io_.stop(); }
    StatusThread(const StatusThread&) = delete;
    StatusThread& operator=(const StatusThread&) = delete;

private:
    asio::io_context io_{1};
    Scheduler scheduler_{[this] { asio::post(io_, [this] { scheduler_.run_turn(); }); }};
    Poller poller_{io_, scheduler_};
    StatusPort port_;
    std::jthread thread_{[this] { io_.run(); }};
};

struct StandbyPorts::Held {
    asio::io_context io{1};
    Acceptor game{io};
    Acceptor status{io};
    std::optional<StatusThread> status_thread;
};

StandbyPorts::StandbyPorts(const std::string& host, std::uint16_t port, const std::string& status_host,
                           std::optional<std::uint16_t> status_port)
    : held_(std::make_unique<Held>()) {
    asio::io_context& io = held_->io;
    bind_game_port(io, host, port, [&](const Endpoint& endpoint) { held_->game = bound_to(io, endpoint); });
    if (!status_port) return;
    bind_status_port(io, status_host, *status_port,
                     [&](const Endpoint& endpoint) { held_->status = bound_to(io, endpoint); });
}

StandbyPorts::~StandbyPorts() = default;

std::uint16_t StandbyPorts::port() const {
    return held_->game.local_endpoint().port();
}

std::string StandbyPorts::endpoint() const {
    return endpoint_text(held_->game.local_endpoint());
}

std::optional<std::uint16_t> StandbyPorts::status_port() const {
    if (!held_->status.is_open()) return std::nullopt;
    return held_->status.local_endpoint().port();
}

std::optional<std::string> StandbyPorts::serve_status(StatusPages pages) {
    if (!held_->status.is_open()) return std::nullopt;
    held_->status_thread.emplace(held_->status.local_endpoint(), std::move(pages));
    return endpoint_text(held_->status.local_endpoint());
}

void StandbyPorts::stop_serving_status() {
    held_->status_thread.reset();
}

}  // namespace gomoku::server
