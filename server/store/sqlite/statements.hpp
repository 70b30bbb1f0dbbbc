#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <memory>
#include <unordered_map>

#include "server/store/sql/sql.hpp"

namespace gomoku::server {

/// A connection to SQLite that prepares each statement once.
class Statements final : public Sql {
public:
    explicit Statements(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

    void query(const char* statement, Values values, const OnRow& on_row) override;
    void change(const char* statement, Values values) override { step_through(statement, values, {}); }

    /// For those who read columns by name, or as the file has them.
    template <class... Given>
    void each_row(const char* statement, const std::function<void(const SQLite::Statement&)>& on_row,
                  const Given&... values) {
        step_through(statement, std::array<SqlValue, sizeof...(Given)>{SqlValue(values)...}, on_row);
    }

    SQLite::Database& database() { return *database_; }

private:
    void step_through(const char* sql, Values values,
                      const std::function<void(const SQLite::Statement&)>& on_row);

    std::unique_ptr<SQLite::Database> database_;
    std::unordered_map<const char*, SQLite::Statement> prepared_;
};

}  // namespace gomoku::server
