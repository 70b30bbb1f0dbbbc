#pragma once

#include "server/app/config.hpp"
#include "server/store/postgres/postgres_store.hpp"

/// Every server of a database has the same certificate and host's key. The database keeps them, and a data
/// folder has copies.
namespace gomoku::server {

/// Those that the folder has.
SharedKeys keys_in(const DataFiles& files);

/// Gives the folder the database's keys, but leaves a host's key that has been changed or deleted there.
void take_keys(const DataFiles& files, const SharedKeys& shared);

/// Makes the keys that the folder lacks, and gives the database the folder's, which must have been vetted.
void publish_keys(const Config& config, PostgresStore& store);

/// Throws if the folder has an SQLite database that was not moved to this one. Its games would seem lost, and
/// its keys would be replaced.
void refuse_games_left_behind(const DataFiles& files, const DatabaseUrl& url);

}  // namespace gomoku::server
