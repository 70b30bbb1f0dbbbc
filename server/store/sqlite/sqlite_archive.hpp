#pragma once

#include <filesystem>
#include <memory>

#include "server/core/store.hpp"

namespace gomoku::server {

/// Reads on a connection of its own, so it never waits for a commit. The database must be migrated first.
std::unique_ptr<Archive> open_sqlite_archive(const std::filesystem::path& file);

}  // namespace gomoku::server
