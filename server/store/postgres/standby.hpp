#pragma once

#include <memory>

#include "server/store/postgres/postgres_store.hpp"
#include "server/store/postgres/referee_lock.hpp"

namespace gomoku::server {

/// Waits to become the referee, and ends the session of one whose heartbeat has stopped. It reads no clock.
class Standby {
public:
    /// `shutdown` cuts its waiting short, and that of the last store that it gave.
    explicit Standby(DatabaseUrl url, std::stop_token shutdown = {})
        : url_(std::move(url)), shutdown_(std::move(shutdown)) {}

    /// Call it several times a second. Null while another server is the referee. After a StoreFailure, call
    /// it again, unless that is an UnusableDatabase.
    std::unique_ptr<PostgresStore> try_to_take_over(Instant now);

private:
    bool has_lock(Instant now);
    bool has_fallen_silent(const LockHolder& holder, Instant now);

    DatabaseUrl url_;
    std::stop_token shutdown_;
    std::stop_source stop_;
    std::optional<std::stop_callback<std::function<void()>>> passing_on_shutdown_;
    std::unique_ptr<PostgresConnection> connection_;
    bool has_lost_a_link_ = false;
    bool is_known_to_stand_by_ = false;
    Instant yields_until_;
    std::string last_heard_;
    Instant last_heard_at_;
};

}  // namespace gomoku::server
