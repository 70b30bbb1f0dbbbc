#include "server/store/postgres/schema.hpp"

#include <fmt/core.h>

#include "server/store/postgres/schema_step_1.hpp"

namespace gomoku::server {
namespace {

/// Step N takes a database from version N to N + 1. A released step is never edited: add another, as for
/// SQLite. Each is one DO block, since a pipeline takes no scripts.
constexpr std::array postgres_steps{postgres_step_1};

void require_of_database(Sql& sql, const char* query, const char* otherwise) {
    if (!*sql.one(&Row::flag, query)) throw UnusableDatabase(otherwise);
}

}  // namespace

int vet_database(Sql& sql) {
    require_of_database(sql, "SELECT current_setting('server_version_num')::int >= 140000",
                        "the database must be PostgreSQL 14 or later");
    require_of_database(sql, "SELECT current_setting('server_encoding') IN ('UTF8', 'SQL_ASCII')",
                        "the database's encoding must be UTF8");
    require_of_database(sql, "SELECT current_setting('track_activities')::boolean",
                        "the database must have track_activities on, by which a standby watches the referee");
    require_of_database(sql, "SELECT has_schema_privilege(current_schema(), 'CREATE')",
                        "this role may not make tables in that database; make it the database's owner");
    const auto tables =
        sql.all(&Row::text, "SELECT tablename FROM pg_tables WHERE schemaname = current_schema()");
    if (tables.empty()) return 0;
    if (std::ranges::count(tables, "referee") == 0)
        throw UnusableDatabase("the database has another program's tables; give the server an empty one");
    const auto version = sql.one(&Row::small_number, "SELECT version FROM referee");
    if (!version) throw UnusableDatabase("the database's tables are incomplete; restore a backup");
    if (*version > std::ssize(postgres_steps)) {
        throw UnusableDatabase(fmt::format(
            "the database is from a newer release (version {}; this one reads up to {}), so upgrade",
            *version, postgres_steps.size()));
    }
    return *version;
}

void migrate(PostgresConnection& connection) {
    const int version = vet_database(connection);
    if (version == std::ssize(postgres_steps)) return;
    for (const char* step : std::span(postgres_steps).subspan(version)) connection.run(step);
    connection.run("UPDATE referee SET version = ?", postgres_steps.size());
    connection.wait_without_limit(true);
    connection.finish();
    connection.wait_without_limit(false);
}

}  // namespace gomoku::server
