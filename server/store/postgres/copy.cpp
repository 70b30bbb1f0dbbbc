#include "server/store/postgres/copy.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/join.hpp>

#include "server/store/postgres/referee_lock.hpp"
#include "server/store/postgres/schema.hpp"
#include "server/store/sql/row_checksum.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

constexpr int rows_at_once = 2000;

/// What a table holds, in whatever order its rows come.
struct TableSum {
    void add(Sql::Values row) {
        RowHasher hasher;
        for (const SqlValue& value : row) hasher.add(value);
        checksums += static_cast<std::uint64_t>(hasher.sum());
        ++rows;
    }
    bool operator==(const TableSum&) const = default;

    std::int64_t rows = 0;
    std::uint64_t checksums = 0;
};

/// It goes by SQLite's columns, so one that PostgreSQL lacks fails the copy. It must outlast both
/// connections' use, since they know its statements by their addresses.
class TableCopy {
public:
    TableCopy(Sql& source, PostgresConnection& target, const std::string& table)
        : source_(source), target_(target), table_(table) {
        const auto columns = source.all(&Row::text, "SELECT name FROM pragma_table_info(?)", table);
        for (const std::string& column : columns) types_.push_back(type_of(column));
        texts_.resize(columns.size());
        const std::string names = boost::join(columns, ", ");
        select_ = fmt::format("SELECT {} FROM {}", names, table);
        insert_ = fmt::format("INSERT INTO {} ({}) VALUES ({})", table, names,
                              boost::join(std::vector<std::string>(columns.size(), "?"), ", "));
        declare_ = fmt::format("DECLARE {} NO SCROLL CURSOR FOR {}", table, select_);
        fetch_ = fmt::format("FETCH {} FROM {}", rows_at_once, table);
    }

    std::int64_t copy_and_compare() {
        TableSum written;
        source_.query(select_.c_str(), {}, [&](Row& row) {
            const std::vector<SqlValue> values = values_in(row);
            target_.change(insert_.c_str(), values);
            written.add(values);
            if (written.rows % rows_at_once == 0) target_.finish();
        });
        TableSum read;
        target_.run(declare_.c_str());
        for (std::int64_t before = -1; std::exchange(before, read.rows) != read.rows;)
            target_.query(fetch_.c_str(), {}, [&](Row& row) { read.add(values_in(row)); });
        if (read != written) throw StoreFailure("the copy of table " + table_ + " differs, so none was kept");
        return read.rows;
    }

private:
    SqlValue::Type type_of(const std::string& column) {
        const auto type =
            target_.one(&Row::text,
                        "SELECT data_type FROM information_schema.columns "
                        "WHERE table_schema = current_schema() AND table_name = ? AND column_name = ?",
                        table_, column);
        if (column == "checksum") return SqlValue::Type::Checksum;
        if (type == "boolean") return SqlValue::Type::Flag;
        if (type == "bigint") return SqlValue::Type::Number;
        return type == "double precision" ? SqlValue::Type::Real : SqlValue::Type::Text;
    }

    SqlValue next_value(Row& row, std::size_t column) {
        if (row.skip_null()) return SqlValue::null_of(types_[column]);
        switch (types_[column]) {
            case SqlValue::Type::Flag: return SqlValue(row.flag());
            case SqlValue::Type::Number: return SqlValue(row.number());
            case SqlValue::Type::Real: return SqlValue(row.real());
            case SqlValue::Type::Checksum: return SqlValue(row.checksum());
            case SqlValue::Type::Text: break;
        }
        return SqlValue(texts_[column] = row.text());
    }

    /// They hold until the next row.
    std::vector<SqlValue> values_in(Row& row) {
        std::vector<SqlValue> values;
        values.reserve(types_.size());
        for (std::size_t column = 0; column < types_.size(); ++column)
            values.push_back(next_value(row, column));
        return values;
    }

    Sql& source_;
    PostgresConnection& target_;
    std::string table_;
    std::vector<SqlValue::Type> types_;
    std::vector<std::string> texts_;
    std::string select_, insert_, declare_, fetch_;
};

}  // namespace

std::int64_t copy_to_postgres(const std::filesystem::path& file, const SharedKeys& keys,
                              const DatabaseUrl& url) {
    Statements source(connect_to_read(file));
    PostgresConnection target(url);
    vet_database(target);
    if (!try_referee_lock(target) || vet_database(target) != 0)
        throw StoreFailure(url.place() + " has been used by a server already; name an empty database");
    target.run("BEGIN");
    migrate(target);
    target.wait_without_limit(true);
    target.run("DELETE FROM running_time");
    store_keys(target, keys);

    std::int64_t rows = 0;
    std::deque<TableCopy> copies;
    for (const std::string& table : source.all(
             &Row::text, "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%'"))
        rows += copies.emplace_back(source, target, table).copy_and_compare();
    target.run("COMMIT");
    try {
        target.finish();
    } catch (const NoAnswer& failure) {
        throw StoreFailure(std::string(failure.what()) +
                           "; the copy is there whole or not at all, as --check shows");
    }
    // Without statistics, a server's first plans would be poor.
    target.run("ANALYZE");
    target.finish();
    return rows;
}

}  // namespace gomoku::server
