#pragma once

#include <filesystem>
#include <stop_token>
#include <string>
#include <vector>

namespace gomoku::server {

struct Damage {
    std::vector<std::string> lines;  ///< One for each damaged room, game or table.
    bool is_only_in_rows = true;     ///< A server can then do without those rooms and games.
};

/// Reads every page, and replays every room and game. Safe while another process serves it, and changes
/// nothing. Throws StoreFailure for a database that cannot be opened, and when it is stopped.
Damage check_database(const std::filesystem::path& file, std::stop_token stop = {});

}  // namespace gomoku::server
