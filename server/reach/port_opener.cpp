#include "server/reach/port_opener.hpp"

#include <netdb.h>

#include <array>
#include <condition_variable>
#include <csignal>
#include <ctime>
#include <mutex>
#include <thread>

#include "server/reach/nat_pmp_router.hpp"
#include "server/reach/port_keeper.hpp"
#include "server/reach/upnp_router.hpp"

namespace gomoku::server {
namespace {

/// Leases run out while a laptop sleeps, and the steady clock doesn't count that.
reach::Seconds time_since_boot() {
    timespec now{};
    clock_gettime(CLOCK_BOOTTIME, &now);
    return reach::Seconds(now.tv_sec);
}

/// The listener takes a name's first address too.
std::string numeric_host(const std::string& host) {
    const addrinfo hints{.ai_socktype = SOCK_STREAM};
    addrinfo* found = nullptr;
    if (host.empty() || getaddrinfo(host.c_str(), nullptr, &hints, &found) != 0) return host;
    std::array<char, NI_MAXHOST> text{};
    const int error =
        getnameinfo(found->ai_addr, found->ai_addrlen, text.data(), text.size(), nullptr, 0, NI_NUMERICHOST);
    freeaddrinfo(found);
    return error == 0 ? text.data() : host;
}

/// miniupnpc writes to sockets without MSG_NOSIGNAL.
void block_sigpipe() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
}

reach::PortKeeper::Search search_for(reach::Port port) {
    return [port](reach::Protocol protocol, const reach::Site& site) {
        return protocol == reach::Protocol::Upnp ? reach::find_upnp_router(site, port)
                                                 : reach::nat_pmp_router(site, port);
    };
}

}  // namespace

/// miniupnpc's calls can't be interrupted, so the thread may outlive its owner by one or two of them. It
/// touches nothing but this.
struct PortOpener::Shared {
    Shared(std::uint16_t port, std::function<void(const ReachStatus&)> listener)
        : on_change(std::move(listener)), keeper(port, search_for(port), stop.get_token()) {}

    void work(const std::string& host) {
        block_sigpipe();
        const std::string bound = numeric_host(host);
        for (reach::Seconds pause{0}; tell_and_wait(pause);) {
            const auto site = reach::site_of(bound, net::interface_addresses(), net::default_routes());
            pause = keeper.tend(site, time_since_boot());
        }
        keeper.remove_mapping();
        const std::lock_guard lock(mutex);
        has_ended = true;
        changed.notify_all();
    }

    /// False when it is time to stop.
    bool tell_and_wait(reach::Seconds pause) {
        std::unique_lock lock(mutex);
        if (!stop.stop_requested() && told != keeper.status()) {
            told = keeper.status();
            on_change(told);
        }
        return !changed.wait_for(lock, pause, [this] { return stop.stop_requested(); });
    }

    std::mutex mutex;
    std::condition_variable changed;
    std::stop_source stop;
    bool has_ended = false;
    std::function<void(const ReachStatus&)> on_change;
    ReachStatus told;
    reach::PortKeeper keeper;
};

PortOpener::PortOpener(std::string listening_host, std::uint16_t port,
                       std::function<void(const ReachStatus&)> on_change)
    : shared_(std::make_shared<Shared>(port, std::move(on_change))) {
    std::thread([shared = shared_, host = std::move(listening_host)] { shared->work(host); }).detach();
}

PortOpener::~PortOpener() {
    constexpr reach::Seconds longest_wait{1};
    std::unique_lock lock(shared_->mutex);
    shared_->stop.request_stop();
    shared_->on_change = nullptr;
    shared_->changed.notify_all();
    if (shared_->keeper.may_have_mapping())
        shared_->changed.wait_for(lock, longest_wait, [this] { return shared_->has_ended; });
}

}  // namespace gomoku::server
