#pragma once

#include <csignal>
#include <cstdint>

namespace gomoku::server {

/// What the host asks of a running server. Make it before any thread, so that only next() gets the signals.
class Signals {
public:
    enum class Order : std::uint8_t { Reload, Stop };

    Signals();

    Order next();

private:
    sigset_t awaited_{};
    bool had_terminal_;
};

}  // namespace gomoku::server
