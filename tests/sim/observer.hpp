#pragma once

#include <memory>
#include <ostream>
#include <vector>

#include "tests/sim/link.hpp"
#include "tests/sim/promises/promise.hpp"
#include "tests/sim/tally.hpp"

namespace gomoku::sim {

/// Sees all that goes into the server and comes out of it, keeps the evidence, and has each promise judge it.
class Observer {
public:
    /// `trace` may be null.
    Observer(const server::Limits& limits, const TrueTime& time, Tally& tally, std::ostream* trace);

    const History& history() const { return evidence_.history; }
    const Wire& wire() const { return evidence_.wire; }
    /// Adds a line to the trace, if there is one.
    void note(std::string_view text) const;

    void opened(server::ConnectionId id);
    void received(server::ConnectionId id, const proto::Request& request);
    std::shared_ptr<const Message> sent(server::ConnectionId id, std::string_view line);
    void closed(server::ConnectionId id);

    /// For what the database holds before the server first starts.
    void preset(const server::Batch& batch);
    /// The server had nothing to commit, and has sent all that it had to send.
    void idle();
    void batch_taken();
    void batch_stored(const server::Batch& batch);
    void commit_told();
    void read_failed();
    void commit_failed();
    void crashed();
    /// Served time has leapt, between a crash and the restart.
    void skipped();
    void left_alone(Wait wait);
    void read_back(server::Archive& archive, bool everything);

private:
    void on_reply(Connection& to, const proto::Reply& reply);
    void on_event(Connection& to, const proto::Event& event);

    Evidence evidence_;
    Tally& tally_;
    std::ostream* trace_;
    std::vector<std::unique_ptr<Promise>> promises_;
    std::shared_ptr<const Message> latest_event_;
    Moment stage_opened_ = 0;
    bool has_closed_connections_ = false;
};

}  // namespace gomoku::sim
