#pragma once

#include <functional>
#include <string_view>
#include <utility>
#include <vector>

#include "server/core/club.hpp"

namespace gomoku::server {

/// Turns each connection's lines into replies, in the order sent. A request that needs rows or a hash is
/// parked, and those behind it wait.
class RequestDesk {
public:
    /// It may be stopped by a read, and is then called again.
    using Answer = std::function<Response(Session&, const proto::Request&, Time now)>;

    RequestDesk(Club& club, Answer answer)
        : limits_(club.limits),
          clock_(club.clock),
          journal_(club.journal),
          reads_(club.reads),
          sessions_(club.sessions),
          rooms_(club.rooms),
          answer_(std::move(answer)) {}

    /// These five are as the Hub describes them.
    void received(ConnectionId connection, std::string_view line, Time now);
    void line_too_long(ConnectionId connection);
    void input_ended(ConnectionId connection);
    void passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Time now);
    std::vector<ConnectionId> take_movers() { return std::exchange(movers_, {}); }

private:
    void take_line(Session& session, std::string_view line, Time now);
    void hold_line(Session& session, std::string_view line, Time now);
    void respond(Session& session, proto::Request request, Time now);
    void resume(ConnectionId connection, Time now);
    void answer_ping(Session& session, const proto::RequestId& id);
    void reply_regardless(Session& session, const proto::Reply& reply);

    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Reads& reads_;
    Sessions& sessions_;
    const Rooms& rooms_;
    Answer answer_;
    std::vector<ConnectionId> movers_;
};

}  // namespace gomoku::server
