#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <thread>
#include <variant>
#include <vector>

#include "client/net/target.hpp"

namespace gomoku::client::net {

struct Up {
    std::string certificate;  ///< To remember as Target::known_certificate; empty without TLS.
};

struct Line {
    std::string text;
};

struct RoundTrip {
    std::chrono::milliseconds time;
};

struct Down {
    Failure why;
    bool retrying = false;
    std::string fingerprint;  ///< Of the certificate that was turned down.
};

using Report = std::variant<Up, Line, RoundTrip, Down>;

/// A line-by-line link to a server, on a thread of its own. It uses TLS, except on loopback with no
/// certificate to expect. Once it has been up, or a proxy has said that its server is down, it comes back by
/// itself, unless the certificate is at fault. No call blocks on the network.
class Connection {
public:
    explicit Connection(Target target);
    ~Connection();
    Connection(const Connection&) = delete;
    Connection& operator=(const Connection&) = delete;

    std::vector<Report> take_reports();
    /// These two concern the link whose Up was taken last, and do nothing if that one has gone.
    void send(std::string line);
    void drop();

private:
    class Worker;
    std::shared_ptr<Worker> worker_;
    std::uint64_t ups_taken_ = 0;
    std::promise<void> released_;
    std::future<void> finished_;
    std::thread thread_;
};

}  // namespace gomoku::client::net
