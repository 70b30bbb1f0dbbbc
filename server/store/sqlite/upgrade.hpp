#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {

/// Checksums need room in every page, so a database that has none is copied and migrated, and the copy takes
/// its place once it is whole. Games and rooms that do not replay are logged and get no checksums: they stay
/// damaged.
void upgrade_to_checksums(std::unique_ptr<SQLite::Database> old, const std::filesystem::path& file);

}  // namespace gomoku::server
