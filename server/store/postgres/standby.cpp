#include "server/store/postgres/standby.hpp"

#include <spdlog/spdlog.h>

#include "server/store/postgres/schema.hpp"

namespace gomoku::server {

std::unique_ptr<PostgresStore> Standby::try_to_take_over(Instant now) try {
    if (!has_lock(now)) return nullptr;
    if (is_known_to_stand_by_) stop_standing_by(*connection_);
    has_lost_a_link_ = false;
    return std::make_unique<PostgresStore>(url_, std::move(connection_), std::exchange(stop_, {}));
} catch (const StoreFailure&) {
    connection_.reset();
    has_lost_a_link_ = true;
    throw;
}

bool Standby::has_lock(Instant now) {
    if (!connection_) {
        passing_on_shutdown_.emplace(shutdown_, [stop = stop_]() mutable { stop.request_stop(); });
        connection_ = std::make_unique<PostgresConnection>(url_, stop_.get_token());
        vet_database(*connection_);
        is_known_to_stand_by_ = false;
        last_heard_.clear();
        // A restart of the database frees the lock, and a referee that gets it back keeps its players.
        yields_until_ = has_lost_a_link_ ? now + 3 * SharedStore::heartbeat : now;
    }
    if (now >= yields_until_ && try_referee_lock(*connection_)) return true;
    if (!is_known_to_stand_by_) is_known_to_stand_by_ = stand_by(*connection_);

    const std::optional<LockHolder> holder = referee_lock_holder(*connection_);
    if (!holder || !has_fallen_silent(*holder, now)) return false;
    // It may be a newer release, which this one could not replace.
    vet_database(*connection_);
    spdlog::warn("the referee has been silent for {} s, so its session is ended",
                 std::chrono::floor<std::chrono::seconds>(now - last_heard_at_).count());
    end_backend(*connection_, holder->backend);
    return try_referee_lock(*connection_);
}

bool Standby::has_fallen_silent(const LockHolder& holder, Instant now) {
    if (holder.last_heard.empty())
        throw UnusableDatabase(
            "cannot watch the referee's session; every server must log in as the same role");
    // A slow database would be no quicker for another referee.
    if (holder.waits_for_the_database || holder.last_heard != last_heard_) {
        last_heard_ = holder.last_heard;
        last_heard_at_ = now;
    }
    return now - last_heard_at_ >= longest_silence;
}

}  // namespace gomoku::server
