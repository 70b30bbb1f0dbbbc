#include "server/app/server.hpp"

#include <spdlog/spdlog.h>

#include <thread>

#include "common/net/own_addresses.hpp"
#include "server/app/metrics.hpp"
#include "server/app/own_keys.hpp"
#include "server/app/page_bundle.hpp"
#include "server/core/hub.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/workers/search_pool.hpp"
#include "server/workers/worker.hpp"

namespace gomoku::server {
namespace {

/// Nothing in the folder is changed until all of it has been vetted.
std::unique_ptr<Store> open_store(const Config& config) {
    vet_own_keys(config);
    return open_sqlite_store(DataFiles{config.data}.database());
}

Credentials set_up_keys(Network& network, const Config& config) {
    const OwnKeys keys = complete_own_keys(config);
    network.use_certificate(keys.certificate);
    return {keys.fingerprint, keys.host_key};
}

/// A browser accepts an issued certificate only under a name that it has.
std::string host_for_links(const Config& config) {
    const auto name = config.certificate.empty() ? std::nullopt : first_name_in(config.certificate);
    const std::string host = name.value_or(net::own_addresses(config.host).front().text);
    return host.find(':') == std::string::npos || host.starts_with('[') ? host : "[" + host + "]";
}

Limits fitted_to_this_machine(Limits limits) {
    constexpr int ai_games_for_each_core = 100;
    if (limits.ai_games == 0)
        limits.ai_games =
            ai_games_for_each_core * static_cast<int>(std::max(1U, std::thread::hardware_concurrency()));
    return limits;
}

}  // namespace

/// Feeds the hub from the network, the store and the search pool, and carries out what it decides.
class Server::Parts final : public NetworkHandler {
public:
    explicit Parts(const Config& config)
        : network_(config.host, config.port, config.limits, page_bundle()),
          lock_(config.data),
          store_(open_store(config)),
          credentials_(set_up_keys(network_, config)),
          hub_(fitted_to_this_machine(config.limits), store_->archive().starting_state(), now(), date,
               secure_random(), credentials_),
          searches_(config.limits.searches, [this](SearchTicket ticket, Action action) {
              network_.post([this, asked = std::move(ticket), answer = std::move(action)] {
                  hub_.search_finished(asked, answer, now());
                  pump_soon();
              });
          }) {
        if (config.metrics_port) {
            const auto pages = [this](std::string_view path) { return status_page(path); };
            spdlog::info("metrics are at http://{}/metrics",
                         network_.serve_status(config.metrics_host, *config.metrics_port, pages));
        }
        if (config.discoverable)
            network_.answer_searches({config.name, network_.port(), credentials_.fingerprint});
        is_private_ = hub_.is_private();
        link_host_ = host_for_links(config);
        log_invitation();
        pump_soon();
        thread_ = std::jthread([this] { network_.run(*this); });
    }

    ~Parts() override {
        network_.stop();
        store_->stop_waiting();
    }

    const Network& network() const { return network_; }
    const Credentials& credentials() const { return credentials_; }

    void on_connected(ConnectionId connection, const std::string& address) override {
        spdlog::debug("connection {} is from {}", connection, address);
        hub_.connected(connection, address, now());
        pump_soon();
    }

    void on_secured(ConnectionId connection) override { hub_.secured(connection); }

    void on_line(ConnectionId connection, std::string_view line) override {
        hub_.received(connection, line, now());
        note_moves();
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
        alarm_at_ = Instant::max();
        hub_.wake(now());
        pump_soon();
    }

    bool is_congested() const override { return hub_.is_congested(); }

private:
    static Instant now() { return std::chrono::floor<Millis>(std::chrono::steady_clock::now()); }
    static Date date() { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }

    void log_invitation() const {
        spdlog::info("invite players with {}://{}:{}/{}",
                     is_private_ || !credentials_.fingerprint ? "https" : "http", link_host_, network_.port(),
                     credentials_.fingerprint ? "#fp=" + *credentials_.fingerprint : "");
    }

    void note_privacy() {
        if (is_private_ == hub_.is_private()) return;
        is_private_ = hub_.is_private();
        log_invitation();
    }

    std::optional<StatusPage> status_page(std::string_view path) {
        if (path == "/metrics") return StatusPage{metrics_.page(hub_.census(), searches_.load())};
        if (path != "/health") return std::nullopt;
        const bool is_failing = hub_.store_is_failing() || metrics_.commit_is_stuck();
        return is_failing ? StatusPage{"the database is failing\n", false} : StatusPage{"ok\n"};
    }

    /// Runs on the committer's thread. What arrives meanwhile forms the next group.
    void commit(const Batch& batch) {
        std::optional<std::string> failure;
        try {
            store_->commit(batch);
        } catch (const StoreFailure& error) {
            failure = error.what();
        } catch (const CommitInDoubt&) {
            return;  // The server is stopping, and its players learn the outcome from the next one.
        }
        network_.post([this, failure] { on_commit(failure); });
    }

    void on_commit(const std::optional<std::string>& failure) {
        if (failure && !hub_.store_is_failing())
            spdlog::error("{}; moves are refused until it works again", *failure);
        if (!failure && hub_.store_is_failing()) spdlog::info("the database works again");
        metrics_.commit_ended(!failure);
        if (failure) {
            hub_.commit_failed(now());
        } else {
            hub_.committed(now());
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

    void note_moves() {
        for (const ConnectionId mover : hub_.take_movers()) {
            metrics_.move_taken();
            network_.prioritise(mover);
        }
    }

    void pump() {
        note_moves();
        note_privacy();
        if (auto batch = hub_.begin_commit(now())) {
            metrics_.commit_began();
            committer_.submit([this, writes = std::move(*batch)] { commit(writes); });
        }
        for (Effect& effect : hub_.take_effects(now()))
            std::visit([&](auto& one) { carry_out(one); }, effect);

        if (const Instant wake_at = hub_.next_wake(); wake_at < alarm_at_) {
            alarm_at_ = wake_at;
            network_.set_alarm(std::max(Millis{0}, wake_at - now()));
        }
    }

    void carry_out(const effect::Send& send) { network_.send(send.to, send.line); }
    void carry_out(const effect::Close& close) { network_.close(close.connection); }
    void carry_out(const effect::Search& search) { searches_.start(std::move(*search.job)); }
    void carry_out(const effect::StopSearch& stop) { searches_.stop(stop.number); }
    void carry_out(const effect::HashPasswords& hash) {
        hasher_.submit([this, connection = hash.connection, job = std::move(*hash.job)] {
            network_.post([this, connection, verdict = work_out(job)] {
                hub_.passwords_hashed(connection, verdict, now());
                pump_soon();
            });
        });
    }
    void carry_out(const effect::Read& read) {
        reader_.submit([this, job = read.job] {
            job->run(store_->archive());
            network_.post([this, job] {
                hub_.read_finished(*job, now());
                pump_soon();
            });
        });
    }
    static void carry_out(const effect::Log& log) {
        spdlog::log(log.is_fault ? spdlog::level::err : spdlog::level::info, "{}", log.text);
    }

    Instant alarm_at_ = Instant::max();
    bool pump_is_posted_ = false;
    bool is_private_ = false;
    std::string link_host_;
    Metrics metrics_;

    // Each is built on those above it, and the threads come last so that they end first.
    Network network_;
    FolderLock lock_;
    std::unique_ptr<Store> store_;
    Credentials credentials_;
    Hub hub_;
    Worker committer_;
    Worker reader_;
    SearchPool searches_;
    Worker hasher_{Priority::Passwords};  ///< One hash at a time bounds the memory that they take.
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
    return parts_->credentials().fingerprint;
}

std::string Server::host_key() const {
    return parts_->credentials().host_key;
}

}  // namespace gomoku::server
