#pragma once

#include <filesystem>
#include <memory>

#include "server/core/archive.hpp"

namespace gomoku::server {

/// Reads on a connection of its own, so it never waits for a commit. Open the SqliteWriter first.
std::unique_ptr<Archive> open_sqlite_archive(const std::filesystem::path& file);

}  // namespace gomoku::server
