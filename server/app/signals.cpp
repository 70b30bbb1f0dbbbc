#include "server/app/signals.hpp"

#include <fcntl.h>
#include <unistd.h>

namespace gomoku::server {
namespace {

bool has_terminal() {
    const int terminal = ::open("/dev/tty", O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    return terminal >= 0 && ::close(terminal) == 0;
}

}  // namespace

Signals::Signals() {
    sigemptyset(&awaited_);
    for (const int awaited : {SIGINT, SIGTERM, SIGHUP}) sigaddset(&awaited_, awaited);
    pthread_sigmask(SIG_BLOCK, &awaited_, nullptr);
    watches_terminal_ = std::signal(SIGHUP, SIG_DFL) != SIG_IGN && has_terminal();
    // These are to fail a write, not end the process.
    for (const int ignored : {SIGPIPE, SIGXFSZ}) std::signal(ignored, SIG_IGN);
}

void Signals::order_stop() {
    ::kill(::getpid(), SIGTERM);
}

Signals::Order Signals::next() {
    // The signal and the loss may come in either order, this far apart.
    constexpr timespec between_looks{.tv_sec = 2};
    for (bool has_just_lost_terminal = false;;) {
        const bool is_looking = watches_terminal_ || has_just_lost_terminal;
        const int received = sigtimedwait(&awaited_, nullptr, is_looking ? &between_looks : nullptr);
        if (received == SIGINT || received == SIGTERM) return Order::Stop;
        if (received == SIGHUP && has_just_lost_terminal) return Order::Stop;
        has_just_lost_terminal = watches_terminal_ && !has_terminal();
        if (has_just_lost_terminal && (has_just_hung_up_ || received == SIGHUP)) return Order::Stop;
        if (has_just_lost_terminal) watches_terminal_ = false;
        has_just_hung_up_ = received == SIGHUP;
        if (has_just_hung_up_) return Order::Reload;
    }
}

}  // namespace gomoku::server
