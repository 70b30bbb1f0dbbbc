#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {

inline constexpr int busy_timeout_ms = 2000;

/// Opens the database for its one writer, making or migrating it as needed. A file that is newer, damaged
/// or another program's is left untouched, and a StoreFailure says which.
std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& file);

std::unique_ptr<SQLite::Database> open_for_reading(const std::filesystem::path& file);

/// Reads every page; throws StoreFailure on any damage. Safe while a server is running.
void check_whole_database(const std::filesystem::path& file);

}  // namespace gomoku::server
