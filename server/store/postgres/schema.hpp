#pragma once

#include "server/store/postgres/connection.hpp"

namespace gomoku::server {

/// Waiting will not mend it.
class UnusableDatabase : public StoreFailure {
public:
    using StoreFailure::StoreFailure;
};

/// Refuses one that is newer, is another program's, or is set up so that a promise can't be kept. Returns its
/// version, which is 0 if it has no tables.
int vet_database(Sql& sql);

/// Runs the steps that it lacks, in the caller's transaction, which must hold the referee's lock.
void migrate(PostgresConnection& connection);

}  // namespace gomoku::server
