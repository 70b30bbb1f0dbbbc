#include "server/store/sqlite/statements.hpp"

#include "server/store/sqlite/files/row_checksum.hpp"

namespace gomoku::server {
namespace {

class SqliteRow final : public Row {
public:
    explicit SqliteRow(const SQLite::Statement& statement) : statement_(statement) {}

private:
    bool is_null_at(int column) const override { return statement_.isColumnNull(column); }
    std::string text_at(int column) const override { return statement_.getColumn(column).getString(); }
    std::int64_t number_at(int column) const override { return statement_.getColumn(column).getInt64(); }
    double real_at(int column) const override { return statement_.getColumn(column).getDouble(); }
    std::optional<RowChecksum> checksum_at(int column) const override {
        const SQLite::Column blob = statement_.getColumn(column);
        if (!blob.isBlob() || blob.getBytes() != row_checksum_bytes) return std::nullopt;
        return checksum_in_blob(blob.getBlob());
    }

    const SQLite::Statement& statement_;
};

void bind_value(SQLite::Statement& statement, int index, const SqlValue& value) {
    if (value.is_null) return statement.bind(index);
    switch (value.type) {
        case SqlValue::Type::Flag:
        case SqlValue::Type::Number: return statement.bind(index, value.number);
        case SqlValue::Type::Real: return statement.bind(index, value.real);
        case SqlValue::Type::Text: return statement.bindNoCopy(index, *value.text);
        case SqlValue::Type::Checksum:
            return statement.bind(index, blob_of(static_cast<RowChecksum>(value.number)).data(),
                                  row_checksum_bytes);
    }
}

}  // namespace

void Statements::query(const char* statement, Values values, const OnRow& on_row) {
    step_through(statement, values, [&](const SQLite::Statement& stepped) {
        SqliteRow row(stepped);
        on_row(row);
    });
}

void Statements::step_through(const char* sql, Values values,
                              const std::function<void(const SQLite::Statement&)>& on_row) try {
    SQLite::Statement& statement = prepared_.try_emplace(sql, *database_, sql).first->second;
    // A statement left open would hold on to an old view of the database.
    const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
    const std::unique_ptr<SQLite::Statement, decltype(reset)> guard(&statement);
    int index = 0;
    for (const SqlValue& value : values) bind_value(statement, ++index, value);
    while (statement.executeStep()) {
        if (on_row) on_row(statement);
    }
} catch (const SQLite::Exception& error) {
    const std::string why = std::string("the database failed: ") + error.what();
    if ((error.getErrorCode() & 0xFF) == SQLITE_CORRUPT) throw DamagedData(why);
    throw StoreFailure(why);
}

}  // namespace gomoku::server
