#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>

#include "common/rules/clock.hpp"

namespace gomoku::server {

enum class RowChecksum : std::uint64_t {};

/// What is bound to a statement. A null has a type too, which PostgreSQL needs. Text is only borrowed.
struct SqlValue {
    enum class Type : std::uint8_t { Flag, Number, Real, Text, Checksum };

    explicit SqlValue(bool flag) : type(Type::Flag), number(flag ? 1 : 0) {}
    explicit SqlValue(std::integral auto whole) : number(static_cast<std::int64_t>(whole)) {}
    explicit SqlValue(double fraction) : type(Type::Real), real(fraction) {}
    explicit SqlValue(const std::string& borrowed) : type(Type::Text), text(&borrowed) {}
    explicit SqlValue(const char*) = delete;
    explicit SqlValue(RowChecksum sum) : type(Type::Checksum), number(static_cast<std::int64_t>(sum)) {}
    template <class Clock>
    explicit SqlValue(std::chrono::time_point<Clock, Millis> time)
        : number(time.time_since_epoch().count()) {}
    template <class Value>
    explicit SqlValue(const std::optional<Value>& value)
        : SqlValue(value ? SqlValue(*value) : null_of(SqlValue(Value{}).type)) {}

    static SqlValue null_of(Type type) {
        SqlValue null(0);
        null.type = type;
        null.is_null = true;
        return null;
    }

    Type type = Type::Number;
    bool is_null = false;
    std::int64_t number = 0;  ///< Also of a flag or a checksum.
    double real = 0;
    const std::string* text = nullptr;
};

}  // namespace gomoku::server
