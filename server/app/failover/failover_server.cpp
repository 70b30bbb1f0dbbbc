#include "server/app/failover/failover_server.hpp"

#include <spdlog/spdlog.h>

#include "server/app/failover/shared_keys.hpp"
#include "server/app/metrics.hpp"
#include "server/app/own_keys.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/workers/clocks.hpp"

namespace gomoku::server {
namespace {

constexpr Millis between_looks_at_the_lock{100};
constexpr Millis after_a_failed_look{500};

std::optional<StatusPage> page_of_a_standby(std::string_view path) {
    if (path == "/health") return StatusPage{"standby\n", false};
    if (path == "/metrics") return StatusPage{Metrics::page_of_a_standby()};
    return std::nullopt;
}

/// A standby must not find out only when it takes over.
void vet_files_of(const Config& config) {
    make_private_folder(config.data);
    vet_own_keys(config);
    if (!config.certificate.empty()) load_certificate({config.certificate, config.key});
}

}  // namespace

FailoverServer::FailoverServer(const Config& config, MakeSearches searches,
                               std::function<void(std::string)> give_up)
    : config_(config),
      searches_(std::move(searches)),
      give_up_(std::move(give_up)),
      url_(config.database),
      ports_(config.host, config.port, config.metrics_host, config.metrics_port),
      endpoint_(ports_.endpoint()),
      standby_(url_, shutdown_.get_token()) {
    vet_files_of(config);
    refuse_games_left_behind({config.data}, url_);
    try_to_take_over();
    if (!server_) stand_by();
    ticker_.emplace(between_looks_at_the_lock, [this] { look_around(); });
}

void FailoverServer::reload(Config config) {
    const std::lock_guard lock(mutex_);
    const std::vector<std::string> fixed = keep_what_needs_a_restart(config_, config);
    vet_files_of(config);
    if (server_) {
        publish_keys(config, *store_);
        server_->reload(on_held_ports(config));
    }
    config_ = std::move(config);
    for (const std::string& key : fixed) spdlog::warn("{} changes only at the next start", key);
}

void FailoverServer::look_around() try {
    const std::lock_guard lock(mutex_);
    if (server_ && store_->is_replaced()) {
        spdlog::warn("this server has lost the database's lock or may have, so it drops its players");
        stand_by();
        // The other server gets the first try.
        next_try_ = instant_now() + after_a_failed_look;
    }
    if (server_ || !give_up_ || instant_now() < next_try_) return;
    try {
        try_to_take_over();
        if (!std::exchange(last_failure_, {}).empty()) spdlog::info("the database answers again");
    } catch (const UnusableDatabase&) {
        throw;
    } catch (const StoreFailure& failure) {
        if (std::exchange(last_failure_, failure.what()) != failure.what())
            spdlog::error("{}", failure.what());
        if (store_) stand_by();
        next_try_ = instant_now() + after_a_failed_look;
    } catch (const CommitInDoubt&) {
        stand_by();
    }
} catch (const std::runtime_error& error) {
    std::exchange(give_up_, {})(error.what());
}

void FailoverServer::try_to_take_over() {
    store_ = standby_.try_to_take_over(instant_now());
    if (!store_) return;
    take_keys({config_.data}, store_->keys());
    publish_keys(config_, *store_);
    ports_.stop_serving_status();
    server_ = std::make_unique<Server>(on_held_ports(config_), Attachments{store_, searches_});
    spdlog::info("this server is the referee; games are kept in {}", url_.place());
}

void FailoverServer::stand_by() {
    server_.reset();
    store_.reset();
    if (const auto status = ports_.serve_status(page_of_a_standby))
        spdlog::info("metrics are at http://{}/metrics", *status);
    spdlog::info("standing by for the referee of {}", url_.place());
}

Config FailoverServer::on_held_ports(Config config) const {
    config.port = ports_.port();
    config.metrics_port = ports_.status_port();
    return config;
}

}  // namespace gomoku::server
