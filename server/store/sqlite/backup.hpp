#pragma once

#include "server/store/data_folder.hpp"
#include "server/store/sqlite/check.hpp"

namespace gomoku::server {

/// Copies the games and the server's own keys into a new folder that a server can use as its data, and checks
/// the copy. Safe while a server is running. Never overwrites a backup. Damaged rooms and games are copied as
/// they are; with any other damage or failure, it leaves no database behind.
Damage back_up(const DataFiles& from, const DataFiles& to);

/// The same, for the process that serves `from`. Throws StoreFailure when it is stopped.
Damage back_up_own_data(const DataFiles& from, const DataFiles& to, std::stop_token stop);

}  // namespace gomoku::server
