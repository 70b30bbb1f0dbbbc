#include "server/store/sqlite/files/row_checksum.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <boost/endian/conversion.hpp>

#include "server/store/sql/row_checksum.hpp"

namespace gomoku::server {
namespace {

void row_checksum_in_sql(sqlite3_context* call, int count, sqlite3_value** values) {
    RowHasher hasher;
    for (sqlite3_value* value : std::span(values, count)) {
        const int type = sqlite3_value_type(value);
        if (type == SQLITE_INTEGER) {
            hasher.add_number(sqlite3_value_int64(value));
        } else {
            const auto* bytes = static_cast<const char*>(sqlite3_value_blob(value));
            hasher.add_bytes({bytes, static_cast<std::size_t>(sqlite3_value_bytes(value))}, type);
        }
    }
    sqlite3_result_blob(call, blob_of(hasher.sum()).data(), row_checksum_bytes, SQLITE_TRANSIENT);
}

}  // namespace

std::array<unsigned char, row_checksum_bytes> blob_of(RowChecksum checksum) {
    std::array<unsigned char, row_checksum_bytes> blob{};
    boost::endian::store_big_u64(blob.data(), static_cast<std::uint64_t>(checksum));
    return blob;
}

RowChecksum checksum_in_blob(const void* blob) {
    return RowChecksum{boost::endian::load_big_u64(static_cast<const unsigned char*>(blob))};
}

void define_row_checksum(SQLite::Database& database) {
    database.createFunction("checksum_of", -1, true, nullptr, row_checksum_in_sql);
}

}  // namespace gomoku::server
