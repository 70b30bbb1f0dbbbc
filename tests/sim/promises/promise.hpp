#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>

#include "server/core/limits.hpp"
#include "server/core/store.hpp"
#include "tests/sim/history.hpp"
#include "tests/sim/true_time.hpp"
#include "tests/sim/wire.hpp"

namespace gomoku::sim {

/// Ends a run. The message begins with the name of the check.
class BrokenPromise : public std::runtime_error {
public:
    BrokenPromise(std::string_view check, std::string_view how)
        : std::runtime_error(fmt::format("{}: {}", check, how)) {}
};

/// All that a promise is judged from. None of it is the core's state.
struct Evidence {
    const server::Limits& limits;
    const TrueTime& time;
    Wire wire;
    History history;
};

/// How long a server has been left with no faults and no requests.
enum class Wait : std::uint8_t { Seconds, Minutes, Weeks };

/// Checks one promise as things happen, and throws BrokenPromise. Each call comes before the evidence takes
/// in what it reports, unless its name says otherwise.
class Promise {
public:
    Promise(std::string_view name, const Evidence& evidence)
        : limits(evidence.limits),
          time(evidence.time),
          wire(evidence.wire),
          history(evidence.history),
          name_(name) {}
    virtual ~Promise() = default;

    virtual void on_request(const Connection& /*from*/, const Asked& /*asked*/) {}
    virtual void on_reply(const Connection& /*to*/, const Asked& /*asked*/,
                          const proto::ReplyBody& /*reply*/) {}
    virtual void on_event(const Connection& /*to*/, const proto::Event& /*event*/) {}
    /// For each snapshot in a reply or an event.
    virtual void on_snapshot(const Connection& /*to*/, const proto::Snapshot& /*snapshot*/) {}
    virtual void on_close(const Connection& /*connection*/) {}

    /// For each write of a batch that the store has taken.
    virtual void on_write(const server::Write& /*write*/) {}
    virtual void after_write(const server::Write& /*write*/) {}
    virtual void after_batch() {}
    /// The server has heard that the batch is stored, and has sent all that waited for it.
    virtual void after_commit() {}

    virtual void on_failed_read() {}
    virtual void on_failed_commit() {}
    virtual void on_crash() {}
    /// Served time has leapt, between a crash and the restart.
    virtual void on_skip() {}
    virtual void on_left_alone(Wait /*wait*/) {}
    /// Compares the store with the history: what has changed since the last call, or else all of it.
    virtual void read_back(server::Archive& /*archive*/, bool /*everything*/) {}

protected:
    template <class... Values>
    void require(bool holds, fmt::format_string<const Values&...> how, const Values&... values) const {
        if (!holds) throw BrokenPromise(name_, fmt::format(how, values...));
    }

    const server::Limits& limits;
    const TrueTime& time;
    const Wire& wire;
    const History& history;

private:
    std::string_view name_;
};

}  // namespace gomoku::sim
