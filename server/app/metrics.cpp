#include "server/app/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "server/workers/clocks.hpp"

namespace gomoku::server {
namespace {

std::string heading(std::string_view name, std::string_view type, std::string_view help) {
    return fmt::format("# HELP gomoku_{0} {2}\n# TYPE gomoku_{0} {1}\n", name, type, help);
}

std::string figure(std::string_view name, std::uint64_t value, std::string_view help) {
    return heading(name, name.ends_with("_total") ? "counter" : "gauge", help) +
           fmt::format("gomoku_{} {}\n", name, value);
}

std::string referee_figure(bool is_referee) {
    return figure("referee", is_referee ? 1 : 0, "1 for the referee, and 0 for a server that stands by.");
}

std::uint64_t timestamp_of(Date date) {
    return std::max<std::int64_t>(0,
                                  std::chrono::floor<std::chrono::seconds>(date).time_since_epoch().count());
}

}  // namespace

void Metrics::Histogram::observe(std::chrono::duration<double> time) {
    ++counts_[std::ranges::lower_bound(bounds, time.count()) - bounds.begin()];
    sum_ += time.count();
}

std::string Metrics::Histogram::lines(std::string_view name, std::string_view help) const {
    std::string text = heading(name, "histogram", help);
    std::uint64_t count = 0;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
        count += counts_[i];
        const std::string bound = i < bounds.size() ? fmt::format("{}", bounds[i]) : "+Inf";
        text += fmt::format("gomoku_{}_bucket{{le=\"{}\"}} {}\n", name, bound, count);
    }
    return text + fmt::format("gomoku_{0}_sum {1}\ngomoku_{0}_count {2}\n", name, sum_, count);
}

void Metrics::commit_began() {
    is_committing_ = true;
    commit_began_ = Steady::now();
    committing_moves_.swap(open_moves_);
}

bool Metrics::commit_is_stuck() const {
    return is_committing_ && Steady::now() - commit_began_ > std::chrono::seconds(3);
}

void Metrics::commit_ended(bool stored) {
    is_committing_ = false;
    const Steady::time_point now = Steady::now();
    if (stored) {
        commits_.observe(now - commit_began_);
        for (const Steady::time_point taken : committing_moves_) moves_.observe(now - taken);
    } else {
        ++failed_commits_;
        open_moves_.clear();
    }
    committing_moves_.clear();
}

std::string Metrics::page(const Census& census, const Searches::Load& searches, const Upkeep& upkeep) const {
    return referee_figure(true) +
           figure("standby_ready", upkeep.has_standby ? 1 : 0, "1 if another server stands by.") +
           figure("connections", census.connections, "Open connections.") +
           figure("players", census.players, "Players online.") +
           figure("rooms", census.rooms, "Rooms in memory.") +
           figure("games", census.games, "Games in progress in those rooms.") +
           figure("seeks", census.seeks, "Open seeks and challenges.") +
           figure("tournaments", census.tournaments, "Tournaments in memory.") +
           figure("searches_running", searches.running, "AI seats that are thinking.") +
           figure("search_queue", searches.waiting, "AI seats that wait for a thread.") +
           figure("thinkers", searches.thinkers, "Thinkers that have been heard from in the last second.") +
           figure("searches_with_thinkers", searches.with_thinkers, "AI seats that wait for a thinker.") +
           figure("search_retries_total", searches.retries, "Searches that a thinker dropped or got wrong.") +
           figure("failed_commits_total", failed_commits_, "Commits that the database refused.") +
           figure("certificate_expiry_timestamp_seconds", timestamp_of(upkeep.certificate_expiry),
                  "When the TLS certificate expires.") +
           figure("certificate_expired", upkeep.certificate_expiry < date_now() ? 1 : 0, "1 if it has.") +
           figure("last_backup_timestamp_seconds", timestamp_of(upkeep.backups.last_sound),
                  "When the last sound backup was begun, or 0.") +
           figure("failed_backups_total", upkeep.backups.failures,
                  "Scheduled backups that failed or found damage.") +
           moves_.lines("move_latency_seconds",
                        "From taking a move to having it on disk and ready to send.") +
           commits_.lines("commit_latency_seconds", "From handing a batch to the database to its answer.");
}

std::string Metrics::page_of_a_standby() {
    return referee_figure(false);
}

}  // namespace gomoku::server
