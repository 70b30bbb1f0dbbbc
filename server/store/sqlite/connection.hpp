#pragma once

#include <filesystem>
#include <memory>
#include <stop_token>

#include "server/store/sqlite/vetting.hpp"

namespace gomoku::server {

inline constexpr int busy_timeout_ms = 2000;

/// Opens the file with one of SQLite's OPEN_ modes, and vets nothing.
std::unique_ptr<SQLite::Database> connect_to(const std::filesystem::path& file, Checksums checksums,
                                             int mode);

/// For the process that serves it.
std::unique_ptr<SQLite::Database> connect_to_read(const std::filesystem::path& file);

/// Opens it so that reading and closing leave the database and its log as they were.
std::unique_ptr<SQLite::Database> connect_to_inspect(const std::filesystem::path& file, Checksums checksums);

/// Its statements fail once a stop is requested. The token must outlast them.
void interrupt_on(SQLite::Database& database, std::stop_token& stop);

/// Whether closing leaves the log, rather than move it into the database and remove it.
void keep_log_on_close(SQLite::Database& database, bool keep);

/// Makes room for checksums in the pages of a new database, or of those that VACUUM INTO makes of this one.
void reserve_page_trailers(SQLite::Database& database);

}  // namespace gomoku::server
