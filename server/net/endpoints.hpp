#pragma once

#include <functional>
#include <string>

#include "server/net/asio.hpp"

namespace gomoku::server {

/// As "127.0.0.1:15150" or "[::]:15150".
std::string endpoint_text(const Endpoint& endpoint);

/// Calls `bind` with each of the host's endpoints until it does not throw, so a machine without IPv6 falls
/// back to IPv4. An empty host is every address. Throws PortInUse, or std::runtime_error with the cause.
void bind_game_port(asio::io_context& io, const std::string& host, std::uint16_t port,
                    const std::function<void(const Endpoint&)>& bind);
/// The same for the port of the health and metrics pages.
void bind_status_port(asio::io_context& io, const std::string& host, std::uint16_t port,
                      const std::function<void(const Endpoint&)>& bind);

using Acceptor = asio::basic_socket_acceptor<asio::ip::tcp, asio::io_context::executor_type>;

/// It does not listen yet. Throws boost::system::system_error.
Acceptor bound_to(asio::io_context& io, const Endpoint& endpoint);

}  // namespace gomoku::server
