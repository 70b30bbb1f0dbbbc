#pragma once

#include <functional>
#include <memory>
#include <mutex>

#include "server/app/config.hpp"
#include "server/reach/port_opener.hpp"
#include "server/workers/worker.hpp"

namespace gomoku::server {

/// Has the router open the port and close it again, for callers on any thread who must not wait for that.
class ReachSwitch {
public:
    /// `on_change` may be called on any thread.
    ReachSwitch(std::string host, std::uint16_t port, std::function<void()> on_change)
        : host_(std::move(host)), port_(port), on_change_(std::move(on_change)) {}

    void set(Reach reach);
    ReachStatus status() const;

private:
    /// Each change of mind has a number, so that a router's late answer to an earlier one is ignored.
    using Turn = std::uint64_t;

    void report(Turn turn, const ReachStatus& status);

    const std::string host_;
    const std::uint16_t port_;
    const std::function<void()> on_change_;
    mutable std::mutex mutex_;
    Reach reach_ = Reach::Network;
    Turn turn_ = 0;
    ReachStatus status_;
    std::unique_ptr<PortOpener> opener_;  ///< Only the worker touches it.
    Worker worker_;
};

}  // namespace gomoku::server
