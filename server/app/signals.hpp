#pragma once

#include <csignal>
#include <cstdint>

namespace gomoku::server {

/// What the host asks of a running server. Make it before any thread, so that only next() gets the signals.
///
/// A terminal that closes sends SIGHUP too, and a server that went on then would keep the router open unseen.
/// So a SIGHUP that comes with the loss of the terminal is an order to stop, except under nohup.
class Signals {
public:
    enum class Order : std::uint8_t { Reload, Stop };

    Signals();

    Order next();
    /// From any thread.
    static void order_stop();

private:
    sigset_t awaited_{};
    bool watches_terminal_ = false;
    bool has_just_hung_up_ = false;
};

}  // namespace gomoku::server
