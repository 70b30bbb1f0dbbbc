#include "server/store/sql/row_checksum.hpp"

#include <sqlite3.h>
#include <xxhash.h>

#include <bit>

namespace gomoku::server {

void RowHasher::add(const SqlValue& value) {
    if (value.is_null) return add_bytes({}, SQLITE_NULL);
    if (value.type == SqlValue::Type::Text) return add_bytes(*value.text, SQLITE_TEXT);
    add_number(value.type == SqlValue::Type::Real ? std::bit_cast<std::int64_t>(value.real) : value.number);
}

void RowHasher::add_number(std::int64_t number) {
    XXH64_canonical_t bytes;
    XXH64_canonicalFromHash(&bytes, number);
    hash_ = XXH64(&bytes, sizeof bytes, hash_ + SQLITE_INTEGER);
}

void RowHasher::add_bytes(std::string_view bytes, int kind) {
    hash_ = XXH64(bytes.data(), bytes.size(), hash_ + kind);
}

}  // namespace gomoku::server
