#pragma once

#include <memory>

#include "server/net/transport.hpp"

namespace gomoku::server {

class Connection;

/// Serves the page's files, a request at a time. It hands the connection on to WebSocket when asked at /ws,
/// and to lines if the first of them turns out to be no HTTP.
std::unique_ptr<Transport> make_http_transport(Connection& connection);

}  // namespace gomoku::server
