#pragma once

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>

#include <concepts>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/core/store.hpp"

namespace gomoku::server {

/// A connection that prepares each statement once. Values are always bound, never written into the SQL.
class Statements {
public:
    explicit Statements(std::unique_ptr<SQLite::Database> database) : database_(std::move(database)) {}

    /// Calls `on_row(statement)` for each row. `sql` must be a literal: its address is the cache's key.
    template <class OnRow, class... Values>
    void each_row(const char* sql, OnRow on_row, const Values&... values) {
        try {
            SQLite::Statement& statement = prepared_.try_emplace(sql, *database_, sql).first->second;
            // A statement left open would hold on to an old view of the database.
            const auto reset = [](SQLite::Statement* used) { used->tryReset(); };
            const std::unique_ptr<SQLite::Statement, decltype(reset)> guard(&statement);
            [[maybe_unused]] int index = 0;
            (bind(statement, ++index, values), ...);
            while (statement.executeStep()) on_row(statement);
        } catch (const SQLite::Exception& error) {
            const std::string why = std::string("the database failed: ") + error.what();
            if ((error.getErrorCode() & 0xFF) == SQLITE_CORRUPT) throw DamagedData(why);
            throw StoreFailure(why);
        }
    }

    template <class... Values>
    void run(const char* sql, const Values&... values) {
        each_row(sql, [](const SQLite::Statement& /*row*/) {}, values...);
    }

    SQLite::Database& database() { return *database_; }

private:
    static void bind(SQLite::Statement& statement, int index, const std::string& text) {
        statement.bindNoCopy(index, text);
    }
    static void bind(SQLite::Statement& statement, int index, std::integral auto number) {
        statement.bind(index, static_cast<std::int64_t>(number));
    }
    static void bind(SQLite::Statement& statement, int index, double number) {
        statement.bind(index, number);
    }
    template <class Clock>
    static void bind(SQLite::Statement& statement, int index, std::chrono::time_point<Clock, Millis> time) {
        bind(statement, index, time.time_since_epoch().count());
    }
    template <class Value>
    static void bind(SQLite::Statement& statement, int index, const std::optional<Value>& value) {
        if (value) {
            bind(statement, index, *value);
        } else {
            statement.bind(index);
        }
    }

    std::unique_ptr<SQLite::Database> database_;
    std::unordered_map<const char*, SQLite::Statement> prepared_;
};

}  // namespace gomoku::server
