#include "server/core/people/followers.hpp"

#include <utility>

namespace gomoku::server {

void Followers::remove(ConnectionId connection) {
    up_to_date_.erase(connection);
    behind_.erase(connection);
}

void Followers::sweep(Time now) {
    if (behind_.empty() || now < next_telling_) return;
    next_telling_ = now + std::chrono::seconds(2);
    const Line changed = line_of(proto::Event{{}, proto::event::PeopleChanged{}});
    for (const ConnectionId connection : std::exchange(behind_, {}))
        journal_.emit_regardless(effect::Send{connection, changed});
}

}  // namespace gomoku::server
