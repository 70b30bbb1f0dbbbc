#include "server/app/signals.hpp"

#include <unistd.h>

#include <utility>

namespace gomoku::server {
namespace {

bool has_terminal() {
    return isatty(STDOUT_FILENO) != 0 || isatty(STDERR_FILENO) != 0;
}

}  // namespace

Signals::Signals() : had_terminal_(has_terminal()) {
    sigemptyset(&awaited_);
    for (const int awaited : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&awaited_, awaited);
    pthread_sigmask(SIG_BLOCK, &awaited_, nullptr);
    // These are to fail a write, not end the process.
    for (const int ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_IGN);
}

/// A terminal that closes sends SIGHUP too. A server that went on then would keep the router open unseen.
Signals::Order Signals::next() {
    constexpr timespec between_looks{.tv_sec = 5};
    for (;;) {
        const int received = sigtimedwait(&awaited_, nullptr, had_terminal_ ? &between_looks : nullptr);
        const bool lost_terminal = std::exchange(had_terminal_, has_terminal()) && !had_terminal_;
        if (received == SIGHUP) return lost_terminal ? Order::Stop : Order::Reload;
        if (received > 0) return Order::Stop;
    }
}

}  // namespace gomoku::server
