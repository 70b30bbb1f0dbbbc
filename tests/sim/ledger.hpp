#pragma once

#include <map>
#include <set>
#include <string>

#include "proto/codec.hpp"
#include "server/core/store.hpp"

namespace gomoku::sim {

/// Listens to the wire, and holds the database to all that was asked for and promised there.
class Ledger {
public:
    void client_sent(server::ConnectionId connection, const std::string& line);
    void server_sent(server::ConnectionId connection, const std::string& line);

    /// Fails the test if the room lost anything that was promised, or holds anything twice or unasked.
    void audit(const std::string& code, const server::StoredRoom& stored) const;

    int promised_moves() const;
    int resent_moves() const { return resent_moves_; }

private:
    struct RoomBook {
        std::set<std::pair<proto::Rev, Move>> asked;  ///< By the rev that each would make.
        std::map<proto::Rev, Move> promised;
        std::set<std::string> promised_chat;
    };

    void promise(const std::string& room, proto::Rev rev, const Move& at);

    std::map<std::pair<server::ConnectionId, proto::RequestId>, proto::RequestBody> requests_;
    std::map<std::string, RoomBook> books_;
    int resent_moves_ = 0;
};

}  // namespace gomoku::sim
