#pragma once

#include <concepts>
#include <initializer_list>
#include <optional>
#include <ranges>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "common/rules/colour.hpp"
#include "common/rules/point.hpp"

/// JavaScript's values as C++ sees them; src/engine/module.ts is the other half. A call from the page is a
/// function
///
///     [[clang::export_name("levels")]] js::Value levels_call(js::Value request)
///
/// which the page reaches with ask("levels", request) from src/engine/calls.ts.
namespace gomoku::js {

/// A handle, which lasts until the call returns. A value of the wrong type reads as empty or zero.
class Value {
public:
    Value() = default;  ///< Null.
    Value(std::nullopt_t) {}
    Value(bool truth);
    Value(double number);
    template <std::integral Integer>
    Value(Integer number) : Value(static_cast<double>(number)) {}
    Value(std::string_view text);
    Value(const std::string& text) : Value(std::string_view(text)) {}
    Value(const char* text) : Value(std::string_view(text)) {}
    Value(Point at) : Value(to_text(at)) {}
    Value(Colour colour) : Value(id_of(colour)) {}
    template <typename Item>
    Value(const std::optional<Item>& item) : Value(item ? Value(*item) : Value()) {}
    template <typename Item>
    Value(const std::vector<Item>& items) : Value(empty_list()) {
        for (const Item& item : items) push(item);
    }

    static Value empty_list();
    static Value empty_object();

    /// Neither null nor undefined.
    bool exists() const { return handle_ != 0; }
    Value operator[](std::string_view key) const;
    double number() const;
    /// The nearest int.
    int integer() const;
    /// A string as UTF-8, or the bytes of a Uint8Array.
    std::string text() const;
    /// Copies those bytes, if there are exactly as many as there is room for.
    bool copy_to(std::span<char> room) const;
    std::vector<Value> items() const;

    void push(Value item) const;
    void set(std::string_view key, Value value) const;

private:
    int handle_ = 0;
};

Value object(std::initializer_list<std::pair<const char*, Value>> fields);

Value list(const std::ranges::range auto& items, const auto& value_of) {
    const Value all = Value::empty_list();
    for (const auto& item : items) all.push(value_of(item));
    return all;
}

/// Bytes that need not be text.
Value bytes(std::string_view content);

/// A call that returns this is rejected with the sentence.
Value failure(std::string_view sentence);

/// Calls one of the functions that module.ts offers as `host`.
Value host(std::string_view function, std::initializer_list<Value> arguments);

}  // namespace gomoku::js
