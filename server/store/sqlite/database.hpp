#pragma once

#include <filesystem>
#include <memory>

#include "server/store/sqlite/schema.hpp"

namespace gomoku::server {

/// Vets the database and opens it for its one writer, making or migrating it as needed. The connection keeps
/// a log that was there before until it is told otherwise, so that a later refusal changes nothing either.
std::unique_ptr<SQLite::Database> open_for_writing(const std::filesystem::path& file);

}  // namespace gomoku::server
