#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "server/reach/reach_status.hpp"

namespace gomoku::server {

/// Keeps a port open on the router for as long as it lives, on a thread of its own.
class PortOpener {
public:
    /// `on_change` is called on that thread: first with `Asking`, and then whenever the status changes. It
    /// must not destroy this, or wait for whoever does.
    PortOpener(std::string listening_host, std::uint16_t port,
               std::function<void(const ReachStatus&)> on_change);
    PortOpener(const PortOpener&) = delete;
    PortOpener& operator=(const PortOpener&) = delete;

    /// Has the mapping removed, and waits a second at most for that. `on_change` is not called afterwards.
    ~PortOpener();

private:
    struct Shared;
    std::shared_ptr<Shared> shared_;
};

}  // namespace gomoku::server
