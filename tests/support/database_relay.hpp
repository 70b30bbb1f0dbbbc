#pragma once

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string_view>
#include <thread>
#include <vector>

namespace gomoku::testing {

/// Stands between a store and its PostgreSQL, on loopback, and cuts a link at a chosen point of a commit.
class DatabaseRelay {
public:
    enum class Cut : std::uint8_t {
        InTheRequest,   ///< The database gets half of it.
        BeforeCommit,   ///< It gets all but the last order.
        HoldingCommit,  ///< The same, but its end of the link stays open, as behind a broken network.
        InTheAnswer,    ///< It commits, and the store hears nothing.
    };

    explicit DatabaseRelay(int database_port) : database_port_(database_port) {
        sockaddr_in address = loopback(0);
        socklen_t size = sizeof address;
        if (::bind(listener_, reinterpret_cast<sockaddr*>(&address), size) != 0 ||
            ::listen(listener_, 16) != 0)
            throw std::runtime_error("the relay cannot listen");
        ::getsockname(listener_, reinterpret_cast<sockaddr*>(&address), &size);
        port_ = ntohs(address.sin_port);
        thread_ = std::jthread([this](const std::stop_token& stop) {
            while (!stop.stop_requested()) serve();
        });
    }
    ~DatabaseRelay() {
        thread_ = {};
        for (const auto& [socket, end] : ends_) ::close(socket);
        for (const int socket : held_) ::close(socket);
        ::close(listener_);
    }
    DatabaseRelay(const DatabaseRelay&) = delete;
    DatabaseRelay& operator=(const DatabaseRelay&) = delete;

    int port() const { return port_; }

    /// It strikes once. `just_before` runs on the relay's thread.
    void plan(std::optional<Cut> cut, std::function<void()> just_before = [] {}) {
        const std::lock_guard lock(mutex_);
        cut_ = cut;
        just_before_ = std::move(just_before);
    }
    bool has_plan() const {
        const std::lock_guard lock(mutex_);
        return cut_.has_value();
    }

private:
    struct End {
        int other = -1;
        bool is_the_stores = false;
    };

    static sockaddr_in loopback(int port) {
        return {AF_INET, htons(static_cast<std::uint16_t>(port)), {htonl(INADDR_LOOPBACK)}};
    }

    void serve() {
        std::vector<pollfd> sockets{{listener_, POLLIN}};
        for (const auto& [socket, end] : ends_) sockets.push_back({socket, POLLIN});
        ::poll(sockets.data(), sockets.size(), 20);
        for (const pollfd& socket : sockets) {
            if (socket.revents != 0 && ends_.contains(socket.fd)) pass_on(socket.fd);
        }
        if (sockets.front().revents != 0) accept();
    }

    void accept() {
        const int near = ::accept(listener_, nullptr, nullptr);
        const int far = ::socket(AF_INET, SOCK_STREAM, 0);
        const sockaddr_in address = loopback(database_port_);
        ends_[near] = {far, true};
        ends_[far] = {near, false};
        const int on = 1;
        for (const int socket : {near, far}) ::setsockopt(socket, IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
        if (::connect(far, reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0)
            close_link(near);
    }

    void pass_on(int socket) {
        const ssize_t count = ::recv(socket, buffer_.data(), buffer_.size(), 0);
        if (count <= 0) return close_link(socket);
        const End end = ends_.at(socket);
        std::string_view bytes(buffer_.data(), count);
        const std::lock_guard lock(mutex_);
        const bool strikes = cut_ == Cut::InTheAnswer
                                 ? !end.is_the_stores && bytes.find("COMMIT") != std::string_view::npos
                                 : cut_ && end.is_the_stores;
        // A request ends with the messages Execute and Sync.
        constexpr std::size_t last_order = 15;
        if (strikes) {
            const std::size_t all_but_last = bytes.size() - std::min(bytes.size(), last_order);
            bytes = bytes.substr(
                0, cut_ == Cut::InTheAnswer ? 0 : all_but_last / (cut_ == Cut::InTheRequest ? 2 : 1));
        }
        ::send(end.other, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (!strikes) return;
        if (std::exchange(cut_, std::nullopt) == Cut::HoldingCommit) held_.push_back(::dup(end.other));
        just_before_();
        close_link(socket);
    }

    void close_link(int socket) {
        for (const int end : {ends_.at(socket).other, socket}) {
            ::close(end);
            ends_.erase(end);
        }
    }

    const int database_port_;
    const int listener_ = ::socket(AF_INET, SOCK_STREAM, 0);
    int port_ = 0;
    std::map<int, End> ends_;
    std::vector<int> held_;
    std::vector<char> buffer_ = std::vector<char>(1 << 20);
    mutable std::mutex mutex_;
    std::optional<Cut> cut_;
    std::function<void()> just_before_;
    std::jthread thread_;
};

}  // namespace gomoku::testing
