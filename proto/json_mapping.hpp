#pragma once

#include <array>
#include <concepts>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "common/rules/clock.hpp"
#include "common/rules/colour.hpp"
#include "common/rules/point.hpp"
#include "proto/ids.hpp"

/// Maps structs to JSON objects and back from one description of each: a function
/// `template <class Io> void describe(Io& io, Thing& thing)` in this namespace that names its fields.
/// Reading is strict where nlohmann's own get<T>() would round, wrap or convert.
namespace gomoku::proto::mapping {

using Json = nlohmann::json;

class Mismatch : public std::runtime_error {
public:
    Mismatch(ErrorCode error_code, const std::string& why) : std::runtime_error(why), code(error_code) {}

    ErrorCode code;
};

template <class T>
concept WireEnum = std::is_enum_v<T> && requires { T::Unknown; };

class Reader {
public:
    explicit Reader(const Json& object) : object_(object) {}

    template <class T>
    void required(std::string_view name, T& value) {
        const auto found = object_.find(name);
        if (found == object_.end()) throw Mismatch(ErrorCode::BadRequest, std::string(name) + " is missing");
        read(name, *found, value);
    }

    /// Absent or null leaves the value as it is. Written unless empty or false.
    template <class T>
    void optional(std::string_view name, T& value) {
        const auto found = object_.find(name);
        if (found != object_.end() && !found->is_null()) read(name, *found, value);
    }

    /// Read as optional, but always written.
    template <class T>
    void defaulted(std::string_view name, T& value) {
        optional(name, value);
    }

    static void expect(bool holds, std::string_view name, std::string_view what) {
        if (!holds)
            throw Mismatch(ErrorCode::BadRequest, std::string(name) + " must be " + std::string(what));
    }

private:
    static void read(std::string_view name, const Json& json, bool& value) {
        expect(json.is_boolean(), name, "true or false");
        value = json.get<bool>();
    }

    template <std::signed_integral T>
    static void read(std::string_view name, const Json& json, T& value) {
        // Half of the range, so that sums of two cannot overflow.
        constexpr std::int64_t most = std::min<std::int64_t>(std::numeric_limits<T>::max() / 2, 1LL << 53);
        expect(json.is_number_integer(), name, "a whole number");
        const bool fits =
            json.is_number_unsigned() ? json.get<std::uint64_t>() <= most : json.get<std::int64_t>() >= -most;
        expect(fits, name, "within range");
        value = json.get<T>();
    }

    static void read(std::string_view name, const Json& json, Millis& value) {
        Millis::rep count = 0;
        read(name, json, count);
        value = Millis{count};
    }

    static const std::string& text(std::string_view name, const Json& json) {
        expect(json.is_string(), name, "a string");
        return json.get_ref<const std::string&>();
    }

    static void read(std::string_view name, const Json& json, std::string& value) {
        value = text(name, json);
    }

    static void read(std::string_view name, const Json& json, Point& value) {
        const auto point = parse_point(text(name, json));
        expect(point.has_value(), name, "a point such as \"h8\"");
        value = *point;
    }

    static void read(std::string_view name, const Json& json, Move& value) {
        const auto same_letter = [](char a, char b) { return (a | 0x20) == b; };
        if (std::ranges::equal(text(name, json), std::string_view("pass"), same_letter)) {
            value = pass_move;
        } else {
            read(name, json, value.emplace());
        }
    }

    static void read(std::string_view name, const Json& json, Colour& value) {
        const auto colour = parse_colour(text(name, json));
        expect(colour.has_value(), name, "black or white");
        value = *colour;
    }

    template <WireEnum T>
    static void read(std::string_view name, const Json& json, T& value) {
        value = from_wire_name<T>(text(name, json));
    }

    template <class T>
    static void read(std::string_view name, const Json& json, std::optional<T>& value) {
        if (!json.is_null()) read(name, json, value.emplace());
    }

    template <class T>
    static void read(std::string_view name, const Json& json, std::vector<T>& values) {
        expect(json.is_array(), name, "an array");
        values.resize(json.size());
        for (std::size_t i = 0; i < values.size(); ++i) read(name, json[i], values[i]);
    }

    template <class T>
    static void read(std::string_view name, const Json& json, std::array<T, 2>& values) {
        expect(json.is_array() && json.size() == 2, name, "an array of two");
        for (std::size_t i = 0; i < 2; ++i) read(name, json[i], values[i]);
    }

    template <class T>
    static void read(std::string_view name, const Json& json, std::map<std::string, T>& values) {
        expect(json.is_object(), name, "an object");
        for (const auto& item : json.items()) read(name, item.value(), values[item.key()]);
    }

    template <class T>
        requires std::is_class_v<T>
    static void read(std::string_view name, const Json& json, T& value) {
        expect(json.is_object(), name, "an object");
        Reader reader(json);
        describe(reader, value);
    }

    const Json& object_;
};

/// Appends an object's members to a string. Building a Json tree first would cost most of a move's time.
class Writer {
public:
    explicit Writer(std::string& out) : out_(out) { out_ += '{'; }
    void close() { out_ += '}'; }

    template <class T>
    void required(std::string_view name, const T& value) {
        key(name);
        write(value);
    }

    template <class T>
    void optional(std::string_view name, const T& value) {
        if (!is_blank(value)) required(name, value);
    }

    template <class T>
    void defaulted(std::string_view name, const T& value) {
        required(name, value);
    }

    void verbatim(std::string_view name, std::string_view json) {
        key(name);
        out_ += json;
    }

    /// One description serves both ways, so it takes a reference that is not const; writing changes nothing.
    template <class T>
    void members_of(const T& value) {
        describe(*this, const_cast<T&>(value));
    }

    static void expect(bool /*holds*/, std::string_view /*name*/, std::string_view /*what*/) {}

private:
    template <class T>
    static bool is_blank(const T& value) {
        if constexpr (requires { value.empty(); }) {
            return value.empty();
        } else {
            return !value;
        }
    }

    void key(std::string_view name) {
        if (out_.back() != '{') out_ += ',';
        out_ += '"';
        out_ += name;
        out_ += "\":";
    }

    void write(bool value) { out_ += value ? "true" : "false"; }
    template <std::signed_integral T>
    void write(const T& value) {
        out_ += std::to_string(value);
    }
    void write(Millis value) { write(value.count()); }
    void write(Point value) { write(to_text(value)); }
    void write(const Move& value) { write(to_text(value)); }
    void write(Colour value) { write(id_of(value)); }
    void write(const std::string& value) { write(std::string_view(value)); }

    void write(std::string_view value) {
        const auto plain = [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; };
        if (std::ranges::all_of(value, plain)) {
            out_ += '"';
            out_ += value;
            out_ += '"';
        } else {
            out_ += Json(value).dump(-1, ' ', false, Json::error_handler_t::replace);
        }
    }

    template <WireEnum T>
    void write(const T& value) {
        write(wire_name(value));
    }

    template <class T>
    void write(const std::optional<T>& value) {
        if (value) {
            write(*value);
        } else {
            out_ += "null";
        }
    }

    template <class T>
    void write(const std::map<std::string, T>& values) {
        out_ += '{';
        for (const auto& [name, value] : values) {
            if (out_.back() != '{') out_ += ',';
            write(name);
            out_ += ':';
            write(value);
        }
        out_ += '}';
    }

    template <class T>
        requires std::is_class_v<T>
    void write(const T& value) {
        if constexpr (std::ranges::range<T>) {
            out_ += '[';
            for (const auto& item : value) {
                if (out_.back() != '[') out_ += ',';
                write(item);
            }
            out_ += ']';
        } else {
            Writer writer(out_);
            writer.members_of(value);
            writer.close();
        }
    }

    std::string& out_;
};

}  // namespace gomoku::proto::mapping
