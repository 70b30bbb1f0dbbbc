#include "server/app/server.hpp"

#include <spdlog/spdlog.h>

#include <future>
#include <thread>

#include "server/app/backups/restore.hpp"
#include "server/app/certificate_watch.hpp"
#include "server/app/invitations.hpp"
#include "server/app/loaded_settings.hpp"
#include "server/app/metrics.hpp"
#include "server/app/own_keys.hpp"
#include "server/app/page_bundle.hpp"
#include "server/app/reach_switch.hpp"
#include "server/core/hub.hpp"
#include "server/core/tournaments/pairing_job.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/shared_store.hpp"
#include "server/store/sqlite/sqlite_store.hpp"
#include "server/workers/clocks.hpp"
#include "server/workers/search_pool.hpp"
#include "server/workers/worker.hpp"

namespace gomoku::server {
namespace {

/// Nothing in the folder is changed until all of it has been vetted.
std::unique_ptr<Store> open_store(const Config& config) {
    refuse_unfinished_restore({config.data});
    refuse_moved_folder({config.data});
    vet_own_keys(config);
    refuse_lost_database({config.data}, config.backups.folder_for({config.data}));
    return open_sqlite_store(DataFiles{config.data}.database());
}

PublicFace public_face_of(const Config& config) {
    const PublicUrl url = config.public_url.value_or(PublicUrl{});
    return {.origin = url.origin, .path = url.path, .proxies = config.trusted_proxies};
}

std::unique_ptr<Searches> make_searches(const Attachments& attachments, int most_at_once,
                                        Searches::Done done) {
    if (attachments.searches) return attachments.searches(most_at_once, std::move(done));
    return std::make_unique<SearchPool>(most_at_once, std::move(done));
}

}  // namespace

/// Feeds the hub from the network, the store and the search pool, and carries out what it decides.
class Server::Parts final : public NetworkHandler {
public:
    Parts(const Config& config, const Attachments& attachments)
        : first_config_(config),
          shared_store_(attachments.store.get()),
          network_(config.host, config.port, config.limits, page_bundle()),
          lock_(attachments.store ? nullptr : std::make_unique<FolderLock>(config.data)),
          store_(attachments.store ? std::shared_ptr<Store>(attachments.store) : open_store(config)),
          hub_(fitted(config.limits), store_->archive().starting_state(), now(), date_now, secure_random()),
          reader_(std::nullopt, attachments.store ? SharedStore::readers : 1),
          searches_(make_searches(attachments, config.limits.searches,
                                  [this](SearchTicket ticket, Action action) {
                                      network_.post(
                                          [this, asked = std::move(ticket), answer = std::move(action)] {
                                              hub_.search_finished(asked, answer, now());
                                              pump_soon();
                                          });
                                  })),
          backups_({config.data}),
          reach_(config.host, network_.port(), [this] { network_.post([this] { update_link(); }); }) {
        if (config.metrics_port) {
            const auto pages = [this](std::string_view path) { return status_page(path); };
            spdlog::info("metrics are at http://{}/metrics",
                         network_.serve_status(config.metrics_host, *config.metrics_port, pages));
        }
        const LoadedSettings settings = load_settings(config, network_.port());
        credentials_ = settings.credentials;
        follow(settings);
        thread_ = std::jthread([this] { network_.run(*this); });
    }

    ~Parts() override {
        network_.post([this] {
            for (Effect& effect : hub_.farewell()) std::visit([&](auto& one) { carry_out(one); }, effect);
            network_.stop();
        });
        store_->stop_waiting();
    }

    void reload(Config config) {
        const std::vector<std::string> fixed = keep_what_needs_a_restart(first_config_, config);
        vet_own_keys(config);
        const LoadedSettings settings = load_settings(config, network_.port());
        const auto followed = std::make_shared<std::promise<void>>();
        std::future<void> done = followed->get_future();
        network_.post([this, settings, followed] {
            follow(settings);
            followed->set_value();
        });
        done.wait();
        credentials_ = settings.credentials;
        for (const std::string& key : fixed) spdlog::warn("{} changes only at the next start", key);
    }

    const Network& network() const { return network_; }
    const Credentials& credentials() const { return credentials_; }
    ReachSwitch& reach() { return reach_; }

    void on_connected(ConnectionId connection, const std::string& address,
                      bool has_other_certificate) override {
        spdlog::debug("connection {} is from {}", connection, address);
        hub_.connected(connection, address, now(), has_other_certificate);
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

    void on_preview_wanted(ConnectionId connection, const PreviewSubject& subject,
                           const std::string& address) override {
        hub_.ask_preview(connection, subject, address, now());
        pump_soon();
    }

    void on_alarm() override {
        certificate_watch_.look(date_now());
        alarm_at_ = Instant::max();
        hub_.wake(now());
        if (shared_store_ != nullptr) keep_up_heartbeat();
        count_thinkers();
        pump_soon();
    }

    bool is_congested() const override { return hub_.is_congested(); }

private:
    static Instant now() { return instant_now(); }

    Limits fitted(Limits limits) const {
        constexpr std::size_t ai_games_for_each_core = 100;
        const std::size_t cores = std::max(1U, std::thread::hardware_concurrency()) + thinkers_threads_;
        if (limits.ai_games == 0) limits.ai_games = static_cast<int>(ai_games_for_each_core * cores);
        // Clients wait up to 4 s between tries, and a crowd takes some seconds more to be let in.
        if (shared_store_ != nullptr) limits.return_grace = std::chrono::seconds(30);
        limits.failure_stops_time = shared_store_ != nullptr;
        return limits;
    }

    /// It starts here, so that a server whose network thread hangs is replaced too.
    void keep_up_heartbeat() {
        if (metrics_.has_been_idle_for(SharedStore::heartbeat)) hub_.store_running_time();
        // A health check gets no answer from a frozen server either.
        const bool was_frozen = now() - std::exchange(last_alarm_, now()) > SharedStore::heartbeat;
        if (was_frozen || !is_healthy()) hub_.note_interruption();
    }

    void count_thinkers() {
        const std::size_t threads = searches_->load().thinkers_threads;
        if (std::exchange(thinkers_threads_, threads) != threads)
            hub_.reconfigure(fitted(limits_), credentials_in_force_);
    }

    bool is_healthy() const { return !hub_.store_is_failing() && !metrics_.commit_is_stuck(); }

    /// Runs on the network's thread, or before it.
    void follow(const LoadedSettings& settings) {
        const Config& config = settings.config;
        network_.use_certificate(settings.certificate);
        certificate_watch_.watch(settings.certificate.expiry, date_now());
        network_.configure(config.limits, public_face_of(config));
        const proto::HostAnswer answer{settings.name_in_searches, network_.port(),
                                       settings.credentials.fingerprint};
        network_.answer_searches(config.discoverable ? std::optional(answer) : std::nullopt);
        limits_ = config.limits;
        credentials_in_force_ = settings.credentials;
        hub_.reconfigure(fitted(limits_), credentials_in_force_);
        hub_.set_name(settings.name_in_welcome);
        if (shared_store_ == nullptr) backups_.follow(config.backups);
        reach_.set(config.reach);
        link_setting_ = settings.link;
        update_link();
    }

    void update_link() {
        is_private_ = hub_.is_private();
        hub_.set_link(invitations_.update(link_setting_, reach_.status(), is_private_));
        pump_soon();
    }

    std::optional<StatusPage> status_page(std::string_view path) {
        if (path == "/metrics") {
            const bool has_standby = shared_store_ != nullptr && shared_store_->has_standby();
            return StatusPage{metrics_.page(hub_.census(), searches_->load(),
                                            {certificate_watch_.expiry(), backups_.record(), has_standby})};
        }
        if (path != "/health") return std::nullopt;
        return is_healthy() ? StatusPage{"ok\n"} : StatusPage{"the database is failing\n", false};
    }

    /// Runs on the committer's thread. What arrives meanwhile forms the next group.
    void commit(const Batch& batch) {
        std::optional<std::string> failure;
        try {
            store_->commit(batch);
        } catch (const StoreFailure& error) {
            failure = error.what();
        } catch (const CommitInDoubt&) {
            // The server is stopping or replaced, and its players learn the outcome from the next one.
            return;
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
        if (is_private_ != hub_.is_private()) update_link();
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
    void carry_out(const effect::ShowPreview& show) { network_.show_preview(show.to, show.preview); }
    void carry_out(const effect::Search& search) { searches_->start(std::move(*search.job)); }
    void carry_out(const effect::StopSearch& stop) { searches_->stop(stop.number); }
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
    void carry_out(const effect::Pair& pair) {
        pairer_.submit([this, job = pair.job] {
            job->run();
            network_.post([this, job] {
                hub_.pairing_finished(*job, now());
                pump_soon();
            });
        });
    }
    static void carry_out(const effect::Log& log) {
        spdlog::log(log.is_fault ? spdlog::level::err : spdlog::level::info, "{}", log.text);
    }

    Instant alarm_at_ = Instant::max();
    Instant last_alarm_ = now();
    bool pump_is_posted_ = false;
    bool is_private_ = false;
    const Config first_config_;
    const SharedStore* const shared_store_;  ///< Null for SQLite.
    std::size_t thinkers_threads_ = 0;
    Limits limits_;  ///< As they were set.
    Credentials credentials_in_force_;
    Credentials credentials_;  ///< For the thread that owns the server.
    Invitations::Setting link_setting_;
    Invitations invitations_;
    CertificateWatch certificate_watch_;
    Metrics metrics_;

    // Each is built on those above it, and the threads come last so that they end first.
    Network network_;
    std::unique_ptr<FolderLock> lock_;  ///< Servers on PostgreSQL may share a folder.
    std::shared_ptr<Store> store_;
    Hub hub_;
    Worker committer_;
    Worker reader_;
    Worker pairer_;
    std::unique_ptr<Searches> searches_;
    Worker hasher_{ThreadPriority::Passwords};  ///< One hash at a time bounds the memory that they take.
    BackupSchedule backups_;
    ReachSwitch reach_;
    std::jthread thread_;
};

Server::Server(const Config& config, const Attachments& attachments)
    : parts_(std::make_unique<Parts>(config, attachments)) {}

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

void Server::reload(const Config& config) {
    parts_->reload(config);
}

void Server::set_reach(Reach reach) {
    parts_->reach().set(reach);
}

ReachStatus Server::reach_status() const {
    return parts_->reach().status();
}

}  // namespace gomoku::server
