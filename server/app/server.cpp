#include "server/app/server.hpp"

#include <spdlog/spdlog.h>

#include <thread>

#include "server/bots/search_pool.hpp"
#include "server/core/hub.hpp"
#include "server/store/commit_thread.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/sqlite_archive.hpp"

namespace gomoku::server {
namespace {

/// Returns the fingerprint if the certificate is the server's own.
std::optional<std::string> set_up_tls(Network& network, const Config& config) {
    if (!config.certificate.empty()) {
        network.use_certificate({config.certificate, config.key});
        return std::nullopt;
    }
    const DataFiles files{config.data};
    if (!std::filesystem::exists(files.certificate())) {
        const PemPair made = make_self_signed_certificate();
        write_private_file(files.key(), made.key);
        write_private_file(files.certificate(), made.certificate);
    }
    network.use_certificate({files.certificate(), files.key()});
    return fingerprint_of(files.certificate());
}

}  // namespace

/// Feeds the hub from the network, the store and the search pool, and carries out what it decides.
class Server::Parts final : public NetworkHandler {
public:
    explicit Parts(const Config& config)
        : network_(config.host, config.port, config.limits),
          lock_(config.data),
          writer_(DataFiles{config.data}.database()),
          archive_(open_sqlite_archive(DataFiles{config.data}.database())),
          fingerprint_(set_up_tls(network_, config)),
          hub_(config.limits, *archive_, secure_random(), fingerprint_),
          commits_(writer_,
                   [this](std::optional<std::string> failure) {
                       network_.post([this, cause = std::move(failure)] { on_commit(cause); });
                   }),
          searches_(config.limits.searches, [this](SearchTicket ticket, Action action) {
              network_.post([this, asked = std::move(ticket), answer = std::move(action)] {
                  hub_.search_finished(asked, answer, now());
                  pump_soon();
              });
          }) {
        if (config.discoverable) network_.answer_searches({config.name, network_.port(), fingerprint_});
        pump_soon();
        thread_ = std::jthread([this] { network_.run(*this); });
    }

    ~Parts() override { network_.stop(); }

    const Network& network() const { return network_; }
    const std::optional<std::string>& fingerprint() const { return fingerprint_; }

    void on_connected(ConnectionId connection, const std::string& address) override {
        spdlog::debug("connection {} is from {}", connection, address);
        hub_.connected(connection, address, now());
        pump_soon();
    }

    void on_line(ConnectionId connection, std::string_view line) override {
        hub_.received(connection, line, now());
        pump_soon();
    }

    void on_line_too_long(ConnectionId connection) override {
        hub_.line_too_long(connection);
        pump_soon();
    }

    void on_end_of_input(ConnectionId connection) override {
        hub_.input_ended(connection);
        pump_soon();
    }

    void on_disconnected(ConnectionId connection) override {
        hub_.disconnected(connection, now());
        pump_soon();
    }

    void on_alarm() override {
        alarm_at_ = Time::max();
        hub_.wake(now());
        pump_soon();
    }

    bool is_congested() const override { return hub_.is_congested(); }

private:
    /// Setting the system's clock must not flag anyone.
    Time now() const {
        return started_at_ + std::chrono::floor<Millis>(std::chrono::steady_clock::now() - started_);
    }

    void on_commit(const std::optional<std::string>& failure) {
        if (failure && !store_is_failing_)
            spdlog::error("{}; moves are refused until it works again", *failure);
        if (!failure && store_is_failing_) spdlog::info("the database works again");
        store_is_failing_ = failure.has_value();
        if (failure) {
            hub_.commit_failed(now());
        } else {
            hub_.committed();
        }
        pump();
    }

    /// Waits for the other sockets that are ready, so that their requests share a commit.
    void pump_soon() {
        if (std::exchange(pump_is_posted_, true)) return;
        network_.post([this] {
            pump_is_posted_ = false;
            pump();
        });
    }

    void pump() {
        if (auto batch = hub_.begin_commit()) commits_.submit(std::move(*batch));
        for (Effect& effect : hub_.take_effects()) std::visit([&](auto& one) { carry_out(one); }, effect);
        network_.flush();
        if (const Time wake_at = hub_.next_wake(); wake_at < alarm_at_) {
            alarm_at_ = wake_at;
            network_.set_alarm(std::max(Millis{0}, wake_at - now()));
        }
    }

    void carry_out(const effect::Send& send) { network_.send(send.to, *send.line); }
    void carry_out(const effect::Close& close) { network_.close(close.connection); }
    void carry_out(const effect::Search& search) { searches_.start(std::move(*search.job)); }
    void carry_out(const effect::StopSearch& stop) { searches_.stop(stop.number); }
    static void carry_out(const effect::Log& log) {
        spdlog::log(log.is_fault ? spdlog::level::err : spdlog::level::info, "{}", log.text);
    }

    std::chrono::steady_clock::time_point started_ = std::chrono::steady_clock::now();
    Time started_at_ = std::chrono::floor<Millis>(std::chrono::system_clock::now());
    Time alarm_at_ = Time::max();
    bool pump_is_posted_ = false;
    bool store_is_failing_ = false;

    // Each is built on those above it, and the threads come last so that they end first.
    Network network_;
    FolderLock lock_;
    SqliteWriter writer_;
    std::unique_ptr<Archive> archive_;
    std::optional<std::string> fingerprint_;
    Hub hub_;
    CommitThread commits_;
    SearchPool searches_;
    std::jthread thread_;
};

Server::Server(const Config& config) : parts_(std::make_unique<Parts>(config)) {}

Server::~Server() = default;

std::uint16_t Server::port() const {
    return parts_->network().port();
}

std::string Server::endpoint() const {
    return parts_->network().endpoint();
}

std::optional<std::string> Server::fingerprint() const {
    return parts_->fingerprint();
}

}  // namespace gomoku::server
