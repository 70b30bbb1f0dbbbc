#pragma once

#include <filesystem>
#include <memory>

#include "server/core/store.hpp"

namespace gomoku::server {

/// Makes or migrates the database. One that is newer, damaged, incomplete or another program's is left
/// untouched, and a StoreFailure says which.
std::unique_ptr<Store> open_sqlite_store(const std::filesystem::path& file);

}  // namespace gomoku::server
