#pragma once

#include "server/store/sql/sql.hpp"

namespace gomoku::server {

/// The caller begins the transaction and ends it.
void store_batch(Sql& sql, const Batch& batch);

}  // namespace gomoku::server
