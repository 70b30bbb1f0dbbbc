#pragma once

#include <filesystem>
#include <memory>

#include "server/core/store.hpp"

namespace gomoku::server {

/// Makes or migrates the database. Throws StoreFailure for one that is newer, damaged or another program's.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file);

}  // namespace gomoku::server
