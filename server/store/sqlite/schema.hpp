#pragma once

#include <span>

namespace SQLite {  // NOLINT(readability-identifier-naming)
class Database;
}

namespace gomoku::server {

/// "GMKU", in the file's header.
inline constexpr int application_id = 0x474D4B55;

/// Step N takes a database from version N to N + 1. A released step is never edited: add another.
std::span<const char* const> migrations();

/// Runs the steps that the database lacks, in one transaction.
void migrate(SQLite::Database& database, std::span<const char* const> steps);

}  // namespace gomoku::server
