#include "server/store/sqlite/files/row_checksum.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <xxhash.h>

namespace gomoku::server {
namespace {

void row_checksum_in_sql(sqlite3_context* call, int count, sqlite3_value** values) {
    XXH64_hash_t hash = 0;
    XXH64_canonical_t bytes;
    for (sqlite3_value* value : std::span(values, count)) {
        const int type = sqlite3_value_type(value);
        if (type == SQLITE_INTEGER) {
            XXH64_canonicalFromHash(&bytes, sqlite3_value_int64(value));
            hash = XXH64(&bytes, sizeof bytes, hash + type);
        } else {
            const void* text = sqlite3_value_blob(value);
            hash = XXH64(text, sqlite3_value_bytes(value), hash + type);
        }
    }
    XXH64_canonicalFromHash(&bytes, hash);
    sqlite3_result_blob(call, &bytes, row_checksum_bytes, SQLITE_TRANSIENT);
}

}  // namespace

void define_row_checksum(SQLite::Database& database) {
    database.createFunction("checksum_of", -1, true, nullptr, row_checksum_in_sql);
}

}  // namespace gomoku::server
