#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "server/store/sql/row.hpp"

namespace gomoku::server {

/// A connection to either database. Statements are written once, as SQLite takes them, within what
/// postgres/dialect.hpp can translate. Each must be a literal, since its address is the key by which it is
/// prepared only once. Values are always bound, never written into the SQL. A failure is a StoreFailure.
class Sql {
public:
    using Values = std::span<const SqlValue>;
    using OnRow = std::function<void(Row&)>;

    virtual ~Sql() = default;

    /// Waits for the rows, and so for every change before it.
    virtual void query(const char* statement, Values values, const OnRow& on_row) = 0;
    /// Runs a query of one value for each key, in one round trip where there are any.
    virtual void query_each(const char* statement, Values keys, const OnRow& on_row) {
        for (const SqlValue& key : keys) query(statement, {&key, 1}, on_row);
    }
    /// It may only be queued, and fail with the next query or the commit.
    virtual void change(const char* statement, Values values) = 0;

    template <class... Given>
    void run(const char* statement, const Given&... values) {
        change(statement, std::array<SqlValue, sizeof...(Given)>{SqlValue(values)...});
    }

    template <class Read, class... Given>
    auto all(Read read, const char* statement, const Given&... values) {
        std::vector<std::invoke_result_t<Read, Row&>> found;
        query(statement, std::array<SqlValue, sizeof...(Given)>{SqlValue(values)...},
              [&](Row& row) { found.push_back(std::invoke(read, row)); });
        return found;
    }

    template <class Read, class... Given>
    std::optional<std::invoke_result_t<Read, Row&>> one(Read read, const char* statement,
                                                        const Given&... values) {
        auto found = all(read, statement, values...);
        if (found.empty()) return std::nullopt;
        return std::move(found.front());
    }

    template <class Read>
    auto all_for_each(Read read, const char* statement, const auto& keys) {
        std::vector<std::invoke_result_t<Read, Row&>> found;
        query_each(statement, std::vector<SqlValue>(keys.begin(), keys.end()),
                   [&](Row& row) { found.push_back(std::invoke(read, row)); });
        return found;
    }

    template <class... Given>
    bool any(const char* statement, const Given&... values) {
        return !all(&Row::number, statement, values...).empty();
    }
};

}  // namespace gomoku::server

/// The number of a new row, in a table that counts its rows from 1.
#define NEXT_NUMBER_IN(table) "(SELECT coalesce(max(number), 0) + 1 FROM " table ")"
#define LAST_NUMBER_IN(table) "(SELECT max(number) FROM " table ")"
