#include "server/store/sqlite/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <sqlite3.h>

#include <utility>

#include "server/core/store.hpp"
#include "server/store/data_folder.hpp"

namespace gomoku::server {
namespace {

// Above this, reading every page would make start-up grow with the number of games.
constexpr std::int64_t most_bytes_checked_at_start = 2L * 1024 * 1024;

std::int64_t number_from(SQLite::Database& database, const std::string& query) {
    return database.execAndGet(query).getInt64();
}

[[noreturn]] void report_damage(const std::filesystem::path& file, std::string_view detail) {
    throw StoreFailure(
        fmt::format("{} is damaged ({}); it was left as it is, so restore a backup", file.string(), detail));
}

[[noreturn]] void report(const std::filesystem::path& file, const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xFF;
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB) report_damage(file, error.what());
    throw StoreFailure(fmt::format("cannot use {}: {}", file.string(), error.what()));
}

void run_check(SQLite::Database& database, const std::filesystem::path& file, const std::string& pragma) {
    const std::string verdict = database.execAndGet("PRAGMA " + pragma + "(1)").getString();
    if (verdict != "ok") report_damage(file, verdict.substr(verdict.rfind('\n') + 1));
}

/// Walks down both edges of the trees that every request uses.
void probe_tables(SQLite::Database& database) {
    for (const auto& [table, key] : {std::pair{"players", "id"},
                                     {"tokens", "sha256"},
                                     {"rooms", "id"},
                                     {"rooms", "code"},
                                     {"seats", "room"},
                                     {"events", "rowid"},
                                     {"events", "room"}}) {
        for (const char* edge : {"min", "max"})
            database.exec(fmt::format("SELECT {}({}) FROM {}", edge, key, table));
    }
}

void check_identity(SQLite::Database& database, const std::filesystem::path& file) {
    const std::int64_t version = number_from(database, "PRAGMA user_version");
    if (number_from(database, "PRAGMA application_id") != application_id || version < 1) {
        throw StoreFailure(file.string() + " is not a Gomoku database; it was left as it is");
    }
    if (std::cmp_greater(version, migrations().size())) {
        throw StoreFailure(
            fmt::format("{} is from a newer release (version {}; this one reads up to {}), so upgrade",
                        file.string(), version, migrations().size()));
    }
}

void vet(SQLite::Database& database, const std::filesystem::path& file) {
    if (number_from(database, "SELECT count(*) FROM sqlite_schema") == 0) return;
    check_identity(database, file);
    const std::int64_t bytes =
        number_from(database, "PRAGMA page_count") * number_from(database, "PRAGMA page_size");
    if (bytes <= most_bytes_checked_at_start) run_check(database, file, "quick_check");
    probe_tables(database);
}

void set_checkpoint_on_close(SQLite::Database& database, bool on) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, on ? 0 : 1, nullptr);
}

}  // namespace

std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& file) {
    // SQLite gives its log the permissions of this file.
    if (!std::filesystem::exists(file)) write_private_file(file, "");
    const bool has_log = std::filesystem::exists(file.string() + "-wal");
    try {
        auto database = std::make_unique<SQLite::Database>(
            file.string(), SQLite::OPEN_READWRITE | SQLite::OPEN_NOMUTEX, busy_timeout_ms);
        // Closing folds a log left by a crash into the file, which must not happen to one that is refused.
        set_checkpoint_on_close(*database, !has_log);
        vet(*database, file);
        set_checkpoint_on_close(*database, true);
        database->exec(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 33554432; "
            "PRAGMA secure_delete = ON");
        migrate(*database, migrations());
        // Most pages are written once and never read here, and the system caches the others anyway.
        database->exec("PRAGMA cache_size = -512");
        return database;
    } catch (const SQLite::Exception& error) {
        report(file, error);
    }
}

std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file) {
    if (!std::filesystem::exists(file)) throw StoreFailure("there is no database at " + file.string());
    try {
        auto database = std::make_unique<SQLite::Database>(
            file.string(), SQLite::OPEN_READONLY | SQLite::OPEN_NOMUTEX, busy_timeout_ms);
        check_identity(*database, file);
        return database;
    } catch (const SQLite::Exception& error) {
        report(file, error);
    }
}

void check_whole_database(const std::filesystem::path& file) {
    try {
        run_check(*open_for_reading(file), file, "integrity_check");
    } catch (const SQLite::Exception& error) {
        report(file, error);
    }
}

}  // namespace gomoku::server
