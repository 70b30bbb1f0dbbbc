#include "server/store/sqlite/connection.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include "server/core/store.hpp"
#include "server/store/sqlite/files/checked_vfs.hpp"
#include "server/store/sqlite/files/page_checksum.hpp"
#include "server/store/sqlite/files/row_checksum.hpp"

namespace gomoku::server {

std::unique_ptr<SQLite::Database> connect_to(const std::filesystem::path& file, Checksums checksums,
                                             int mode) {
    auto database = std::make_unique<SQLite::Database>(
        std::filesystem::absolute(file).string(), mode | SQLite::OPEN_NOMUTEX | SQLite::OPEN_URI,
        busy_timeout_ms, checksums == Checksums::Present ? checked_vfs() : "");
    define_row_checksum(*database);
    return database;
}

std::unique_ptr<SQLite::Database> connect_to_read(const std::filesystem::path& file) {
    return connect_to(file, Checksums::Present, SQLite::OPEN_READONLY);
}

std::unique_ptr<SQLite::Database> connect_to_inspect(const std::filesystem::path& file, Checksums checksums) {
    if (!std::filesystem::exists(file)) throw StoreFailure("there is no database at " + file.string());
    const bool has_log = std::filesystem::exists(std::filesystem::canonical(file).string() + "-wal");
    // A read-only connection could not remove the empty log that it makes.
    auto database = connect_to(file, checksums, SQLite::OPEN_READWRITE);
    keep_log_on_close(*database, has_log);
    return database;
}

void interrupt_on(SQLite::Database& database, std::stop_token& stop) {
    constexpr int steps_between_looks = 1000;
    const auto must_stop = [](void* token) {
        return static_cast<std::stop_token*>(token)->stop_requested() ? 1 : 0;
    };
    sqlite3_progress_handler(database.getHandle(), steps_between_looks, must_stop, &stop);
}

void keep_log_on_close(SQLite::Database& database, bool keep) {
    sqlite3_db_config(database.getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, keep ? 1 : 0, nullptr);
}

void reserve_page_trailers(SQLite::Database& database) {
    int bytes = page_trailer_bytes;
    sqlite3_file_control(database.getHandle(), "main", SQLITE_FCNTL_RESERVE_BYTES, &bytes);
}

}  // namespace gomoku::server
