#pragma once

#include <set>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// The connections that show a list of people, and want to hear when it may be out of date. Each is told once
/// and then asks again, so what it is sent is bounded however much happens.
class Followers {
public:
    explicit Followers(Journal& journal) : journal_(journal) {}

    void add(ConnectionId connection) { up_to_date_.insert(connection); }
    void remove(ConnectionId connection);
    /// Call when somebody comes, goes, or starts or stops playing, and when a name, rating or sanction
    /// changes.
    void note_change() {
        behind_.merge(up_to_date_);
        up_to_date_.clear();
    }
    void sweep(Time now);

private:
    Journal& journal_;
    std::set<ConnectionId> up_to_date_;
    std::set<ConnectionId> behind_;
    Time next_telling_;
};

}  // namespace gomoku::server
