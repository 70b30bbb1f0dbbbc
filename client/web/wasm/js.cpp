#include "client/web/wasm/js.hpp"

#include <algorithm>
#include <limits>

namespace gomoku::js {

#define GOMOKU_IMPORT(name) [[clang::import_module("js"), clang::import_name(#name)]]

// A Value crosses as its handle.
namespace imported {
GOMOKU_IMPORT(newBoolean) Value new_boolean(bool truth);
GOMOKU_IMPORT(newNumber) Value new_number(double number);
GOMOKU_IMPORT(newText) Value new_text(const char* start, std::size_t length);
GOMOKU_IMPORT(newBytes) Value new_bytes(const char* start, std::size_t length);
GOMOKU_IMPORT(newList) Value new_list();
GOMOKU_IMPORT(newObject) Value new_object();
GOMOKU_IMPORT(get) Value get(Value from, Value key);
GOMOKU_IMPORT(set) void set(Value in, Value key, Value value);
GOMOKU_IMPORT(push) void push(Value list, Value item);
GOMOKU_IMPORT(number) double number(Value value);
GOMOKU_IMPORT(itemCount) int item_count(Value value);
GOMOKU_IMPORT(byteCount) std::size_t byte_count(Value value);
/// Copies the bytes that were last counted.
GOMOKU_IMPORT(copyMeasured) void copy_measured(char* to);
GOMOKU_IMPORT(callHost) Value call_host(Value function, Value arguments);
}  // namespace imported

Value::Value(bool truth) : Value(imported::new_boolean(truth)) {}
Value::Value(double number) : Value(imported::new_number(number)) {}
Value::Value(std::string_view text) : Value(imported::new_text(text.data(), text.size())) {}

Value Value::empty_list() {
    return imported::new_list();
}

Value Value::empty_object() {
    return imported::new_object();
}

Value Value::operator[](std::string_view key) const {
    return imported::get(*this, key);
}

double Value::number() const {
    return imported::number(*this);
}

int Value::integer() const {
    constexpr double most = std::numeric_limits<int>::max();
    return static_cast<int>(std::clamp(number(), -most, most));
}

std::string Value::text() const {
    std::string content(imported::byte_count(*this), '\0');
    imported::copy_measured(content.data());
    return content;
}

bool Value::copy_to(std::span<char> room) const {
    if (imported::byte_count(*this) != room.size()) return false;
    imported::copy_measured(room.data());
    return true;
}

std::vector<Value> Value::items() const {
    std::vector<Value> all(imported::item_count(*this));
    for (std::size_t i = 0; i < all.size(); ++i) all[i] = imported::get(*this, i);
    return all;
}

void Value::push(Value item) const {
    imported::push(*this, item);
}

void Value::set(std::string_view key, Value value) const {
    imported::set(*this, key, value);
}

Value object(std::initializer_list<std::pair<const char*, Value>> fields) {
    const Value made = Value::empty_object();
    for (const auto& [key, value] : fields) made.set(key, value);
    return made;
}

Value bytes(std::string_view content) {
    return imported::new_bytes(content.data(), content.size());
}

Value failure(std::string_view sentence) {
    return host("failure", {sentence});
}

Value host(std::string_view function, std::initializer_list<Value> arguments) {
    return imported::call_host(function, list(arguments, [](Value argument) { return argument; }));
}

}  // namespace gomoku::js

// libc++ and libc++abi would print before they abort, which takes printf and files.
void std::__libcpp_verbose_abort(const char*, ...) {
    __builtin_trap();
}

extern "C" void abort_message(const char*, ...) {
    __builtin_trap();
}
