#include "server/net/stream/poller.hpp"

#include <sys/epoll.h>

#include <array>
#include <span>

#include "server/net/stream/polled_socket.hpp"

namespace gomoku::server {

Poller::Poller(asio::io_context& io, Scheduler& scheduler)
    : scheduler_(scheduler), epoll_(io, epoll_create1(EPOLL_CLOEXEC)) {
    wait();
}

Poller::~Poller() {
    while (!sockets_.empty()) (*sockets_.begin())->close();
}

bool Poller::add(PolledSocket& socket, int descriptor) {
    sockets_.insert(&socket);
    epoll_event wanted{EPOLLIN | EPOLLOUT | EPOLLRDHUP | EPOLLET, {.ptr = &socket}};
    return epoll_ctl(epoll_.native_handle(), EPOLL_CTL_ADD, descriptor, &wanted) == 0;
}

void Poller::remove(PolledSocket& socket, int descriptor) {
    sockets_.erase(&socket);
    // Closing would not do it while a child process holds a copy of the descriptor.
    epoll_ctl(epoll_.native_handle(), EPOLL_CTL_DEL, descriptor, nullptr);
}

void Poller::wait() {
    epoll_.async_wait(asio::posix::descriptor_base::wait_read, [this](const IoError& error) {
        if (error) return;
        tell_the_ready();
        wait();
    });
}

void Poller::tell_the_ready() {
    std::array<epoll_event, 512> events;
    const int count = epoll_wait(epoll_.native_handle(), events.data(), static_cast<int>(events.size()), 0);
    for (const epoll_event& event : std::span(events).first(std::max(count, 0))) {
        auto* socket = static_cast<PolledSocket*>(event.data.ptr);
        if ((event.events & (EPOLLRDHUP | EPOLLHUP | EPOLLERR)) != 0) socket->on_end();
        if ((event.events & EPOLLIN) != 0) socket->on_input();
        if ((event.events & (EPOLLOUT | EPOLLHUP | EPOLLERR)) != 0) socket->on_room();
    }
}

}  // namespace gomoku::server
