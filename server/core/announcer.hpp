#pragma once

#include "server/core/room_view.hpp"

namespace gomoku::server {

/// Tells a room's members, and the log, what has just happened in it.
class Announcer {
public:
    Announcer(const Limits& limits, Journal& journal) : limits_(limits), journal_(journal) {}

    /// The event has been applied to the room already.
    void announce(const LiveRoom& live, const RoomEvent& event, Time now);
    void tell(const LiveRoom& live, proto::EventBody body);
    void tell_snapshot(const LiveRoom& live, Time now);

private:
    void tell_snapshot(const LiveRoom& live, Audience audience, Time now);
    void on(const LiveRoom& live, const Started& event, Time now);
    void on(const LiveRoom& live, const Acted& event, Time now);
    void on(const LiveRoom& live, const Ended& event, Time now);
    void on(const LiveRoom& live, const OfferMade& event, Time now);
    void on(const LiveRoom& live, const OfferClosed& event, Time now);
    void on(const LiveRoom& live, const Said& event, Time now);
    void on(const LiveRoom& live, const Unseated& /*event*/, Time now) { tell_snapshot(live, now); }
    void on(const LiveRoom& live, const TookBack& /*event*/, Time now) { tell_snapshot(live, now); }
    // The reply's snapshot, or the start of the game, tells of these.
    void on(const LiveRoom& /*live*/, const Opened& /*event*/, Time /*now*/) {}
    void on(const LiveRoom& /*live*/, const Seated& /*event*/, Time /*now*/) {}

    const Limits& limits_;
    Journal& journal_;
};

Audience audience_of(const Room& room, const Person& person);

}  // namespace gomoku::server
