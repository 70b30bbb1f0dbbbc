#pragma once

#include <cstdint>
#include <map>
#include <memory>

#include "server/core/club.hpp"
#include "server/core/preview.hpp"
#include "server/core/rooms/room_requests.hpp"

namespace gomoku::server {

/// Answers those who fetch a shared link. They learn only what is stored, and no more than a stranger who
/// followed the link would. It brings no room into memory, and changes nothing but the asker's allowances.
class Previews {
public:
    Previews(Club& club, const RoomRequests& room_requests) : club_(club), room_requests_(room_requests) {}

    void ask(ConnectionId asker, PreviewSubject subject, Address& address, Time now);

private:
    using Shown = std::shared_ptr<const Preview>;

    struct Ask {
        ConnectionId asker = 0;
        PreviewSubject subject;
        Address* address = nullptr;
        Reads::Progress rows;
    };

    bool may_ask(const Address& address, Time now) const;
    void attempt(std::uint64_t number, Time now);
    /// These may read.
    Shown look_at_room(const std::string& code, Address& address, Time now);
    Shown look_at_game(const std::string& id);
    Shown look_at_tournament(const std::string& code, Address& address, Time now);
    void count_wrong_code(const std::string& code, Address& address, Time now) const;
    void finish(std::uint64_t number, Shown preview);

    Club& club_;
    const RoomRequests& room_requests_;
    std::map<std::uint64_t, Ask> pending_;
    std::uint64_t last_number_ = 0;
};

}  // namespace gomoku::server
