#include "server/store/postgres/referee_lock.hpp"

namespace gomoku::server {

bool try_referee_lock(Sql& sql) {
    return *sql.one(&Row::flag,
                    "SELECT pg_try_advisory_lock(" REFEREE_LOCK_CLASS ", " LOCK_OF_THIS_SCHEMA "::int)");
}

std::optional<LockHolder> referee_lock_holder(Sql& sql) {
    const auto read = [](Row& row) { return LockHolder{row.small_number(), row.text(), row.flag()}; };
    return sql.one(read,
                   "SELECT pid, state_change, state = 'active' AND wait_event_type IS DISTINCT FROM 'Client' "
                   "FROM pg_locks JOIN pg_stat_activity USING (pid) WHERE locktype = 'advisory' AND granted "
                   "AND database = datid AND datname = current_database() AND objsubid = 2 "
                   "AND classid = " REFEREE_LOCK_CLASS " AND objid = " LOCK_OF_THIS_SCHEMA);
}

void end_backend(Sql& sql, int backend) {
    sql.any("SELECT pg_terminate_backend(CAST(? AS INTEGER), 3000)", backend);
}

bool stand_by(Sql& sql) {
    return *sql.one(&Row::flag, "SELECT pg_try_advisory_lock_shared(" STANDBY_LOCK_CLASS
                                ", " LOCK_OF_THIS_SCHEMA "::int)");
}

void stop_standing_by(Sql& sql) {
    sql.any("SELECT pg_advisory_unlock_shared(" STANDBY_LOCK_CLASS ", " LOCK_OF_THIS_SCHEMA "::int)");
}

}  // namespace gomoku::server
