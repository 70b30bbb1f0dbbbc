#pragma once

#include <optional>
#include <string>

#include "server/store/sql/sql.hpp"

/// The referee is whoever holds an advisory lock, and it writes only on the connection that holds it.
/// PostgreSQL frees the lock only when that session has ended, its last transaction included. So whoever gets
/// the lock sees all that earlier referees will ever commit. Each schema has a lock of its own.

/// The first key of a lock is "GMKU" for the referee and "GMKS" for those who stand by.
#define REFEREE_LOCK_CLASS "1196247893"
#define STANDBY_LOCK_CLASS "1196247891"
#define LOCK_OF_THIS_SCHEMA "(SELECT oid FROM pg_namespace WHERE nspname = current_schema())"

/// In the referee's transaction, whether any session has called stand_by().
#define SOMEBODY_STANDS_BY \
    "NOT pg_try_advisory_xact_lock(" STANDBY_LOCK_CLASS ", " LOCK_OF_THIS_SCHEMA "::int)"

namespace gomoku::server {

/// A referee that has sent nothing for this long loses the lock to a standby.
inline constexpr Millis longest_silence{5000};

struct LockHolder {
    int backend = 0;
    std::string last_heard;  ///< It changes with each statement.
    bool waits_for_the_database = false;
};

bool try_referee_lock(Sql& sql);
std::optional<LockHolder> referee_lock_holder(Sql& sql);
/// Waits a moment for the session to end.
void end_backend(Sql& sql, int backend);

/// False while the referee is in a transaction; try again then.
bool stand_by(Sql& sql);
void stop_standing_by(Sql& sql);

}  // namespace gomoku::server
