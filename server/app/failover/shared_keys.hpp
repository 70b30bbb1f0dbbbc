#pragma once

#include "server/app/config.hpp"
#include "server/store/postgres/postgres_store.hpp"

/// Every server of a database has the same certificate and host's key. The database keeps them, and a data
/// folder has copies.
namespace gomoku::server {

/// Those that the folder has.
SharedKeys keys_in(const DataFiles& files);

/// Gives the folder the database's keys, and the database those that it lacks. A host's key that has been
/// changed or deleted in this folder replaces the database's. The folder's keys must have been vetted.
void share_keys(const Config& config, PostgresStore& store);

/// Throws if the folder has an SQLite database that was not moved to this one. Its games would seem lost, and
/// its keys would be replaced.
void refuse_games_left_behind(const DataFiles& files, const DatabaseUrl& url);

}  // namespace gomoku::server
