#include "server/core/people/followers.hpp"

namespace gomoku::server {

void Followers::remove(ConnectionId connection) {
    up_to_date_.erase(connection);
    behind_.erase(connection);
}

void Followers::sweep(Time now) {
    if (behind_.empty() || now < next_telling_) return;
    next_telling_ = now + pause_;
    // Each will ask for a whole list.
    constexpr int most_at_once = 250;
    for (int told = 0; told < most_at_once && !behind_.empty(); ++told) {
        const auto next = behind_.upper_bound(last_told_);
        last_told_ = behind_.extract(next != behind_.end() ? next : behind_.begin()).value();
        journal_.emit_regardless(effect::Send{last_told_, changed_});
    }
}

}  // namespace gomoku::server
