#pragma once

#include <string_view>

#include "server/store/sql/value.hpp"

namespace gomoku::server {

/// Hashes a row's values in order, each with its kind. The result is stored, so this must never change.
class RowHasher {
public:
    void add(const SqlValue& value);
    void add_number(std::int64_t number);
    /// `kind` is one of SQLite's type codes.
    void add_bytes(std::string_view bytes, int kind);

    RowChecksum sum() const { return RowChecksum{hash_}; }

private:
    std::uint64_t hash_ = 0;
};

RowChecksum checksum_of(const auto&... values) {
    RowHasher hasher;
    (hasher.add(SqlValue(values)), ...);
    return hasher.sum();
}

}  // namespace gomoku::server
