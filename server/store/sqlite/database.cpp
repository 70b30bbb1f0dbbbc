#include "server/store/sqlite/database.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include "server/store/data_folder.hpp"
#include "server/store/sql/sql_archive.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/files/page_checksum.hpp"
#include "server/store/sqlite/statements.hpp"
#include "server/store/sqlite/upgrade.hpp"

namespace gomoku::server {
namespace {

/// It is there while a new database is being made.
std::filesystem::path first_start_mark(const std::filesystem::path& file) {
    return file.string() + ".first-start";
}

/// Whether it has no tables yet. The host's key is made after them, so beside one they have been lost.
bool is_new(SQLite::Database& database, const std::filesystem::path& file) {
    if (database.execAndGet("SELECT count(*) FROM sqlite_schema").getInt() != 0) return false;
    if (is_there(DataFiles{file.parent_path()}.host_key()) && !is_there(first_start_mark(file)))
        report_damage(file, "it is empty");
    return true;
}

/// A stopped server's database has no log, and gets one only while nobody is reading it.
void start_the_log(SQLite::Database& database, const std::filesystem::path& file) {
    constexpr int patience_ms = 5 * 60 * 1000;
    constexpr const char* use_a_log = "PRAGMA journal_mode = WAL";
    if (database.tryExec(use_a_log) == SQLITE_OK) return;
    if (database.getErrorCode() != SQLITE_BUSY) throw SQLite::Exception(database.getHandle());
    spdlog::info("waiting for another program, such as a backup, to finish with {}", file.string());
    database.setBusyTimeout(patience_ms);
    database.exec(use_a_log);
    database.setBusyTimeout(busy_timeout_ms);
}

}  // namespace

std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& file) {
    if (vet_files(file, Reader::TheServer) == Checksums::None) {
        auto old = connect_to_inspect(file, Checksums::None);
        if (!is_new(*old, file)) vet_identity(*old, file);
        upgrade_to_checksums(std::move(old), file);
    } else if (!is_there(file)) {
        write_private_file(first_start_mark(file), "");
        // SQLite gives its log the permissions of this file.
        write_private_file(file, "");
    }

    auto database = connect_to_inspect(file, Checksums::Present);
    if (is_new(*database, file)) {
        reserve_page_trailers(*database);
    } else {
        vet_identity(*database, file);
        vet_pages(*database, file);
        // Damage to what the server reads first is to refuse the start before anything is written.
        if (database->execAndGet("PRAGMA user_version").getUInt() == migrations().size()) {
            Statements reader(connect_to_read(file));
            make_archive(reader)->starting_state();
        }
    }
    start_the_log(*database, file);
    database->exec(
        fmt::format("PRAGMA synchronous = FULL; PRAGMA journal_size_limit = 33554432; "
                    "PRAGMA secure_delete = ON; PRAGMA max_page_count = {}",
                    most_pages));
    migrate(*database, migrations());
    std::filesystem::remove(first_start_mark(file));
    // Most pages are written once and never read here, and the system caches the others anyway.
    database->exec("PRAGMA cache_size = -512");
    return database;
}

}  // namespace gomoku::server
