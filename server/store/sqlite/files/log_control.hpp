#pragma once

#include "server/store/sqlite/schema.hpp"

/// What the writer does to its write-ahead log, beyond committing.
namespace gomoku::server {

/// Moves the log into the database and cuts it to nothing, with the old rows in it. False if it is in use.
bool empty_the_log(SQLite::Database& database);

/// A commit that fails may still reach the disk whole, where the next start would find it. This cuts it from
/// the log, which needs no free space. False unless that is on the disk.
bool cut_uncommitted_frames(SQLite::Database& database);

}  // namespace gomoku::server
