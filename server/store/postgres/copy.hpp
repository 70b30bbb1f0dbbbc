#pragma once

#include <filesystem>

#include "server/store/postgres/database_url.hpp"
#include "server/store/postgres/server_keys.hpp"

namespace gomoku::server {

/// Copies an SQLite database of the current version, and the keys, into a PostgreSQL that has no tables. It
/// reads every row back, and commits only if each table has the same count and the same sum of checksums.
/// Returns the number of rows. Throws StoreFailure.
std::int64_t copy_to_postgres(const std::filesystem::path& file, const SharedKeys& keys,
                              const DatabaseUrl& url);

}  // namespace gomoku::server
