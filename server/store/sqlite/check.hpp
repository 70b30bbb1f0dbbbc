#pragma once

#include <filesystem>
#include <stop_token>

#include "server/store/damage.hpp"

namespace gomoku::server {

/// Reads every page, and replays every room and game. Safe while another process serves it, and changes
/// nothing. Throws StoreFailure for a database that cannot be opened, and when it is stopped.
Damage check_database(const std::filesystem::path& file, std::stop_token stop = {});

}  // namespace gomoku::server
