#pragma once

#include "server/store/damage.hpp"
#include "server/store/postgres/database_url.hpp"

namespace gomoku::server {

/// Replays every room and game, and tests their checksums. Safe while a server is running, and changes
/// nothing. The pages are PostgreSQL's to check. Throws StoreFailure.
Damage check_database(const DatabaseUrl& url);

}  // namespace gomoku::server
