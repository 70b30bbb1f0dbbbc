#include "client/net/connection.hpp"

#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>
#include <deque>
#include <functional>
#include <mutex>
#include <tuple>
#include <utility>

#include "client/net/transport.hpp"
#include "client/net/wire.hpp"
#include "proto/codec.hpp"

namespace gomoku::client::net {
namespace {

using asio::ip::tcp;
using std::chrono::milliseconds;
using Steady = std::chrono::steady_clock;

constexpr std::size_t longest_line = std::size_t{4} << 20;
constexpr std::size_t most_unread_bytes = std::size_t{16} << 20;
constexpr milliseconds longest_retry{4000};
constexpr milliseconds closing_time{200};
constexpr std::string_view heartbeat_id = "\"heartbeat\"";

}  // namespace

/// One try at a link. Its handlers keep it alive, and do nothing once another has taken its place.
struct Attempt {
    Attempt(asio::io_context& io, asio::ssl::context& tls, const Target& target)
        : wire(io, tls),
          transport(target.websocket ? websocket_transport(wire, *target.websocket) : line_transport(wire)) {}

    Wire wire;
    std::unique_ptr<Transport> transport;
    bool up = false;
    std::string partial_line;
    bool writing = false;
    std::deque<std::string> waiting;
    Steady::time_point up_since;
    Steady::time_point pinged;
};

/// Everything here but take_reports() runs on the connection's thread.
class Connection::Worker {
public:
    explicit Worker(Target target) : target_(std::move(target)), retry_after_(target_.first_retry) {
        SSL_CTX_set_min_proto_version(tls_.native_handle(), TLS1_2_VERSION);
        SSL_CTX_set1_groups_list(tls_.native_handle(), "X25519:P-256");
    }

    void run() {
        const auto until_closed = asio::make_work_guard(io);
        resolve();
        io.run();
    }

    std::vector<Report> take_reports() {
        const std::lock_guard lock(mutex_);
        unread_bytes_ = 0;
        return std::exchange(reports_, {});
    }

    void send(std::uint64_t link, const std::string& line) {
        if (!is_current(link)) return;
        attempt_->waiting.push_back(line);
        if (!attempt_->writing) write();
    }

    void drop(std::uint64_t link) {
        if (is_current(link)) fail(Failure::Nonsense);
    }

    /// Lets a last line, such as a leave_room, go out first.
    void close() {
        closing_ = true;
        if (!attempt_ || !attempt_->writing) return io.stop();
        after(deadline_, closing_time / 2, [this] { io.stop(); });
    }

    asio::io_context io{1};

private:
    bool is_current(std::uint64_t link) const { return attempt_ && attempt_->up && link == ups_; }

    /// A handler that runs only while the present attempt lasts.
    template <class Handler>
    auto guarded(Handler handler) {
        return [this, mine = attempt_, handler = std::move(handler)](const auto&... outcome) {
            if (mine == attempt_) handler(outcome...);
        };
    }

    void after(asio::steady_timer& timer, milliseconds delay, std::function<void()> action) {
        timer.expires_after(delay);
        timer.async_wait([&timer, action = std::move(action)](const error_code& error) {
            // A wait that had already ended cannot be cancelled, but its timer has been set anew.
            if (!error && timer.expiry() <= Steady::now()) action();
        });
    }

    bool report(Report item, std::size_t bytes = 0) {
        const std::lock_guard lock(mutex_);
        reports_.push_back(std::move(item));
        unread_bytes_ += bytes + sizeof(Report);
        return unread_bytes_ < most_unread_bytes;
    }

    void abandon() {
        if (attempt_) attempt_->wire.close();
        attempt_.reset();
        deadline_.expires_at(Steady::time_point::max());
        beat_.expires_at(Steady::time_point::max());
    }

    void fail(Failure why, std::string fingerprint = {}) {
        // Only a link that lasted earns a quick retry, so a server that drops each one is not hammered.
        // Silence has been waited out already, and a server that stalled may have clocks running again.
        if (why == Failure::Silent ||
            (attempt_ && attempt_->up && Steady::now() - attempt_->up_since > target_.patience)) {
            retry_after_ = target_.first_retry;
        }
        abandon();
        if (closing_) return io.stop();
        expects_server_ = expects_server_ || why == Failure::DownBehindProxy;
        const bool retrying =
            expects_server_ && why != Failure::BadCertificate && why != Failure::ChangedCertificate;
        report(Down{why, retrying, std::move(fingerprint)});
        if (!retrying) return;
        after(deadline_, retry_after_, [this] { resolve(); });
        retry_after_ = std::min(retry_after_ * 2, longest_retry);
    }

    void resolve() {
        resolver_.async_resolve(target_.host, std::to_string(target_.port), tcp::resolver::numeric_service,
                                [this](const error_code& error, const tcp::resolver::results_type& found) {
                                    if (error || found.empty()) return fail(Failure::UnknownHost);
                                    endpoints_.assign(found.begin(), found.end());
                                    connect(0, Failure::Unreachable);
                                });
    }

    void connect(std::size_t index, Failure so_far) {
        abandon();
        if (index == endpoints_.size()) return fail(so_far);
        // Only a name that cannot be made to point elsewhere counts as loopback. Even that may be a tunnel's
        // mouth, so a certificate that is expected is always checked.
        const bool secure = target_.tls_on_loopback || !target_.required_fingerprint.empty() ||
                            !target_.known_certificate.empty() ||
                            !endpoints_[index].address().is_loopback() ||
                            !(target_.host == "localhost" || is_address(target_.host));
        if (secure) load_authorities();
        attempt_ = std::make_shared<Attempt>(io, tls_, target_);
        const bool last = index + 1 == endpoints_.size();
        const milliseconds patience =
            ups_ == 0 ? target_.first_patience.value_or(target_.patience) : target_.patience;
        after(deadline_, patience / (last ? 1 : 3), [this, index, so_far] { connect(index + 1, so_far); });
        attempt_->wire.connect(endpoints_[index],
                               guarded([this, index, so_far, secure](const error_code& error) {
                                   if (error == asio::error::connection_refused)
                                       return connect(index + 1, Failure::Refused);
                                   if (error) return connect(index + 1, so_far);
                                   expect_a_sign_of_life();
                                   secure ? shake_hands() : open({});
                               }));
    }

    void load_authorities() {
        if (std::exchange(authorities_loaded_, true)) return;
        error_code ignored;  // With none, no certificate is vouched for.
        if (target_.authorities_file.empty()) {
            std::ignore = tls_.set_default_verify_paths(ignored);
        } else {
            std::ignore = tls_.load_verify_file(target_.authorities_file, ignored);
        }
    }

    void shake_hands() {
        const auto shaken = guarded([this](const error_code& error) {
            if (error) return fail(Failure::NoTls);
            const Certificate shown = attempt_->wire.certificate();
            if (const auto why = distrust(shown, target_)) return fail(*why, shown.fingerprint);
            target_.known_certificate = shown.vouched_for ? std::string(by_authority) : shown.fingerprint;
            open(target_.known_certificate);
        });
        if (!attempt_->wire.start_tls(target_.host, shaken)) fail(Failure::UnknownHost);
    }

    void open(const std::string& certificate) {
        attempt_->transport->open(guarded([this, certificate](std::optional<Failure> failure) {
            failure ? fail(*failure) : come_up(certificate);
        }));
    }

    void come_up(std::string certificate) {
        attempt_->up = true;
        attempt_->up_since = Steady::now();
        ++ups_;
        expects_server_ = true;
        report(Up{std::move(certificate)});
        expect_a_sign_of_life();
        after(beat_, target_.heartbeat, [this] { beat(); });
        read();
    }

    void expect_a_sign_of_life() {
        if (!closing_) after(deadline_, target_.patience, [this] { fail(Failure::Silent); });
    }

    void beat() {
        attempt_->pinged = Steady::now();
        send(ups_, proto::encode(proto::Request{{std::string(heartbeat_id)}, proto::request::Ping{}}));
        after(beat_, target_.heartbeat, [this] { beat(); });
    }

    void read() {
        attempt_->transport->read(guarded([this](std::optional<Failure> failure, std::string_view text) {
            if (failure) return fail(*failure);
            expect_a_sign_of_life();
            if (!split(text)) return fail(Failure::Nonsense);
            read();
        }));
    }

    /// False if the server sends more than any honest one would.
    bool split(std::string_view bytes) {
        for (auto end = bytes.find('\n'); end != std::string_view::npos; end = bytes.find('\n')) {
            std::string line = std::exchange(attempt_->partial_line, {}).append(bytes.substr(0, end));
            bytes.remove_prefix(end + 1);
            if (line.find_first_not_of(" \r") == std::string::npos) continue;
            if (!deliver(std::move(line))) return false;
        }
        return attempt_->partial_line.append(bytes).size() <= longest_line;
    }

    bool deliver(std::string line) {
        if (line.find(heartbeat_id) != std::string::npos) {
            const auto message = proto::decode_server_message(line, [](const auto&) { return nullptr; });
            const auto* reply = std::get_if<proto::Reply>(&message);
            if (reply != nullptr && reply->re.json == heartbeat_id) {
                return report(RoundTrip{std::chrono::ceil<milliseconds>(Steady::now() - attempt_->pinged)});
            }
        }
        const std::size_t size = line.size();
        return report(Line{std::move(line)}, size);
    }

    void write() {
        attempt_->writing = !attempt_->waiting.empty();
        if (!attempt_->writing) {
            if (closing_) io.stop();
            return;
        }
        attempt_->transport->write(
            std::move(attempt_->waiting.front()),
            guarded([this](std::optional<Failure> failure) { failure ? fail(*failure) : write(); }));
        attempt_->waiting.pop_front();
    }

    Target target_;
    asio::ssl::context tls_{asio::ssl::context::tls_client};
    tcp::resolver resolver_{io};
    asio::steady_timer deadline_{io};
    asio::steady_timer beat_{io};
    std::vector<tcp::endpoint> endpoints_;
    std::shared_ptr<Attempt> attempt_;
    std::uint64_t ups_ = 0;
    milliseconds retry_after_;
    bool expects_server_ = false;  ///< It has been up, or a proxy has spoken for it.
    bool authorities_loaded_ = false;
    bool closing_ = false;

    std::mutex mutex_;
    std::vector<Report> reports_;
    std::size_t unread_bytes_ = 0;
};

Connection::Connection(Target target) : worker_(std::make_shared<Worker>(std::move(target))) {
    std::promise<void> finishing;
    finished_ = finishing.get_future();
    thread_ = std::thread(
        [worker = worker_, finishing = std::move(finishing), released = released_.get_future()]() mutable {
            worker->run();
            released.wait();
            worker.reset();
            finishing.set_value();
        });
}

// NOLINTNEXTLINE(bugprone-exception-escape): only a lack of memory can throw here.
Connection::~Connection() {
    // The worker must end on its own thread, since that waits for any name look-up in progress.
    asio::post(worker_->io, [worker = worker_.get()] { worker->close(); });
    worker_.reset();
    released_.set_value();
    finished_.wait_for(closing_time) == std::future_status::ready ? thread_.join() : thread_.detach();
}

std::vector<Report> Connection::take_reports() {
    auto reports = worker_->take_reports();
    for (const Report& report : reports) ups_taken_ += std::holds_alternative<Up>(report) ? 1 : 0;
    return reports;
}

void Connection::send(std::string line) {
    asio::post(worker_->io, [worker = worker_.get(), link = ups_taken_, line = std::move(line)] {
        worker->send(link, line);
    });
}

void Connection::drop() {
    asio::post(worker_->io, [worker = worker_.get(), link = ups_taken_] { worker->drop(link); });
}

}  // namespace gomoku::client::net
