#pragma once

#include <chrono>
#include <cstdint>
#include <future>
#include <memory>
#include <string>
#include <thread>
#include <variant>
#include <vector>

namespace gomoku::client::net {

/// What is remembered of a server whose certificate an authority vouched for, in place of a fingerprint.
inline constexpr std::string_view by_authority = "authority";

struct Target {
    std::string host;
    std::uint16_t port = 0;
    std::string required_fingerprint;  ///< From a link. It wins over everything else.
    std::string known_certificate;     ///< From the last connection: a fingerprint, by_authority, or empty.

    bool tls_on_loopback = false;
    std::string authorities_file;  ///< Empty: the system's.
    std::chrono::milliseconds heartbeat{2500};
    std::chrono::milliseconds patience{7500};  ///< Silence for this long means that the link is dead.
    std::chrono::milliseconds first_retry{250};
};

enum class Failure : std::uint8_t {
    UnknownHost,
    Refused,
    Unreachable,
    NoTls,
    BadCertificate,      ///< Issued by someone, but expired, for another name or by an unknown authority.
    ChangedCertificate,  ///< Not the one that was required or known.
    Silent,
    Closed,
    Nonsense,
};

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
/// certificate to expect. Once it has been up it comes back by itself, unless the certificate is at fault. No
/// call blocks on the network.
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
