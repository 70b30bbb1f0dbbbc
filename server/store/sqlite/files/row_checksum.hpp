#pragma once

#include <array>

#include "server/store/sql/value.hpp"
#include "server/store/sqlite/schema.hpp"

// A last column that is a blob of row_checksum_bytes takes its row out of the page's checksum. Whatever reads
// such a row must therefore test it. These are macros because statements are cached by their literals.
#define EVENT_CHECKSUM "checksum_of(room, sequence, at_ms, version, body)"
#define GAME_CHECKSUM \
    "checksum_of(id, ended_ms, listed, player0, player1, black_seat, version, settings, moves, ending)"

namespace gomoku::server {

inline constexpr int row_checksum_bytes = 8;

std::array<unsigned char, row_checksum_bytes> blob_of(RowChecksum checksum);
RowChecksum checksum_in_blob(const void* blob);

/// Adds checksum_of(value, ...) to the connection's SQL, for integers, text and nulls.
void define_row_checksum(SQLite::Database& database);

}  // namespace gomoku::server
