#pragma once

#include "server/store/data_folder.hpp"

namespace gomoku::server {

/// Copies the games and the server's own certificate into a new folder that a server can use as its data.
/// Safe while a server is running. Never overwrites a backup, and leaves no database behind if it fails.
void back_up(const DataFiles& from, const DataFiles& to);

}  // namespace gomoku::server
