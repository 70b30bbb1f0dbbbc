#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace gomoku::server {

struct Damage {
    std::vector<std::string> lines;  ///< One for each damaged room, game or table.
    bool is_only_in_rows = true;     ///< A server can then do without those rooms and games.
};

/// Reads every page, and replays every room and game. Safe while a server is running, and changes nothing.
/// Throws StoreFailure for a database that cannot be opened.
Damage check_database(const std::filesystem::path& file);

}  // namespace gomoku::server
