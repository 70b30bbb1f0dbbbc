#include "server/net/listener.hpp"

#include <spdlog/spdlog.h>

#include <utility>

namespace gomoku::server {
namespace {

constexpr int accepts_per_task = 16;
constexpr std::chrono::milliseconds accept_pause{100};

IpAddress address_of(const Endpoint& peer) {
    const asio::ip::address address = peer.address();
    return address.is_v4() ? IpAddress(address.to_v4().to_bytes()) : IpAddress(address.to_v6().to_bytes());
}

}  // namespace

Listener::Listener(asio::io_context& io, Scheduler& scheduler, const Endpoint& endpoint, OnAccept on_accept)
    : acceptor_(bound_to(io, endpoint)), scheduler_(scheduler), on_accept_(std::move(on_accept)), pause_(io) {
    acceptor_.listen();
    acceptor_.non_blocking(true);
    endpoint_ = acceptor_.local_endpoint();
}

void Listener::start() {
    if (!std::exchange(is_accepting_, true)) wait();
}

void Listener::wait() {
    acceptor_.async_wait(Socket::wait_read, [this](const IoError& /*error*/) {
        scheduler_.add(Priority::Low, [this] { accept_some(); });
    });
}

void Listener::accept_some() {
    for (int i = 0; i < accepts_per_task; ++i) {
        Socket socket(acceptor_.get_executor());
        Endpoint peer;
        IoError error;
        error = acceptor_.accept(socket, peer, error);
        if (error == asio::error::would_block) break;
        if (error == asio::error::connection_aborted) continue;
        if (error) return pause(error);
        is_failing_ = false;
        if (socket.non_blocking(true, error) || socket.set_option(asio::ip::tcp::no_delay(true), error))
            continue;
        is_accepting_ = on_accept_(std::move(socket), address_of(peer));
        if (!is_accepting_) return;
    }
    wait();
}

/// The system is short of something, and trying again at once would spin.
void Listener::pause(const IoError& error) {
    if (!std::exchange(is_failing_, true)) spdlog::warn("cannot accept connections: {}", error.message());
    pause_.expires_after(accept_pause);
    pause_.async_wait([this](const IoError& /*error*/) { wait(); });
}

}  // namespace gomoku::server
