#pragma once

#include <deque>
#include <memory>
#include <string>

#include "proto/codec.hpp"
#include "server/core/types.hpp"

namespace gomoku::sim {

/// One line from the server, decoded once for the checks and for all who get it.
struct Message {
    std::string line;
    proto::ServerMessage decoded;
};

/// Either end may give a link up long before the other notices.
struct Link {
    server::ConnectionId id = 0;
    std::deque<proto::Request> to_server;
    std::deque<std::shared_ptr<const Message>> to_client;
    bool server_holds = true;
    bool client_holds = true;
};

}  // namespace gomoku::sim
