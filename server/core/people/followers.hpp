#pragma once

#include <chrono>
#include <set>
#include <utility>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// The connections that show a list, and want to hear when it may be out of date. Each is told once and then
/// asks again, so what it is sent is bounded however much happens. A crowd is told in turn.
class Followers {
public:
    explicit Followers(Journal& journal, proto::EventBody event = proto::event::PeopleChanged{},
                       Millis pause = std::chrono::seconds(2))
        : journal_(journal), changed_(line_of(proto::Event{{}, std::move(event)})), pause_(pause) {}

    void add(ConnectionId connection) { up_to_date_.insert(connection); }
    void remove(ConnectionId connection);
    void note_change() {
        behind_.merge(up_to_date_);
        up_to_date_.clear();
    }
    /// For a change that only this connection would see.
    void note_change(ConnectionId connection) { behind_.insert(up_to_date_.extract(connection)); }
    void sweep(Time now);

private:
    Journal& journal_;
    Line changed_;
    Millis pause_;
    std::set<ConnectionId> up_to_date_;
    std::set<ConnectionId> behind_;
    ConnectionId last_told_ = 0;
    Time next_telling_;
};

}  // namespace gomoku::server
