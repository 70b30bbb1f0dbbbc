#pragma once

#include <arpa/inet.h>
#include <gtest/gtest.h>
#include <poll.h>
#include <unistd.h>

#include <deque>

#include "client/net/connection.hpp"

namespace gomoku::client::net {

inline constexpr std::chrono::milliseconds test_patience{30'000};

/// A connection whose reports can be waited for.
class Watched : public Connection {
public:
    using Connection::Connection;

    /// The next report but round trips, which must be of this kind.
    template <class Kind>
    Kind next() {
        return std::get<Kind>(next_report());
    }
    void wait_until_up() {
        while (!std::holds_alternative<Up>(next_report())) {
        }
    }

private:
    Report next_report() {
        const auto deadline = std::chrono::steady_clock::now() + test_patience;
        while (reports_.empty() && std::chrono::steady_clock::now() < deadline) {
            for (Report& report : take_reports()) {
                if (!std::holds_alternative<RoundTrip>(report)) reports_.push_back(std::move(report));
            }
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        }
        Report report = reports_.at(0);
        reports_.pop_front();
        return report;
    }

    std::deque<Report> reports_;
};

/// A server on 127.0.0.1 that says only what a test tells it to.
class Puppet {
public:
    Puppet() {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        auto* generic = reinterpret_cast<sockaddr*>(&address);
        EXPECT_EQ(bind(sockets_[0], generic, size) | listen(sockets_[0], 8) |
                      getsockname(sockets_[0], generic, &size),
                  0);
        port = ntohs(address.sin_port);
    }
    ~Puppet() {
        for (const int each : sockets_) close(each);
    }

    void accept_link() {
        await(sockets_[0]);
        sockets_.push_back(accept(sockets_[0], nullptr, nullptr));
    }
    void say(std::string_view bytes) { ::send(sockets_.back(), bytes.data(), bytes.size(), MSG_NOSIGNAL); }
    std::string hear() {
        await(sockets_.back());
        std::string bytes(4096, '\0');
        bytes.resize(std::max<ssize_t>(0, recv(sockets_.back(), bytes.data(), bytes.size(), 0)));
        return bytes;
    }

    std::uint16_t port = 0;

private:
    static void await(int socket) {
        pollfd wanted{socket, POLLIN};
        if (poll(&wanted, 1, test_patience.count()) != 1) throw std::runtime_error("nothing came");
    }

    std::vector<int> sockets_{socket(AF_INET, SOCK_STREAM, 0)};
};

}  // namespace gomoku::client::net
