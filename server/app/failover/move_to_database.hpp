#pragma once

#include "server/app/config.hpp"
#include "server/store/damage.hpp"

namespace gomoku::server {

struct Moved {
    std::int64_t rows = 0;
    Damage damage;  ///< The rooms and games that were damaged in the folder, and are in the copy.
};

/// Copies a stopped server's data into the empty database that the config names, whole or not at all. The
/// folder keeps its files as they were, and gets a mark by which no server starts on them by mistake.
/// Throws std::runtime_error with the cause.
Moved move_to_database(const Config& config);

}  // namespace gomoku::server
