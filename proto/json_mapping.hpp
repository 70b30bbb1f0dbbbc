#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <concepts>
#include <limits>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "proto/state.hpp"
#include "proto/text.hpp"

/// Maps structs to JSON objects and back by their descriptions (see description.hpp).
/// Reading is strict where nlohmann's own get<T>() would round, wrap or convert.
namespace gomoku::proto::mapping {

using Json = nlohmann::json;

class Mismatch : public std::runtime_error {
public:
    Mismatch(ErrorCode error_code, const std::string& why) : std::runtime_error(why), code(error_code) {}

    ErrorCode code;
};

/// A sender's word, fit to stand in an error message.
inline std::string in_quotes(std::string_view text) {
    constexpr std::size_t most = 40;
    return '"' + clean_text(text.substr(0, most)) + '"';
}

/// Finds whether an object's description has a field of some name.
struct FieldFinder {
    std::string_view wanted;
    bool found = false;

    void required(std::string_view name, const auto& /*value*/, const Values& /*values*/ = any_value) {
        found = found || name == wanted;
    }
    void optional(std::string_view name, const auto& value, const Values& /*values*/ = any_value) {
        required(name, value);
    }
    void defaulted(std::string_view name, const auto& value, const Values& /*values*/ = any_value) {
        required(name, value);
    }
    static void expect(bool /*holds*/, std::string_view /*name*/, std::string_view /*what*/) {}
};

/// What a reader does about a key that the description lacks.
enum class UnknownKeys : std::uint8_t { Ignore, RefuseWhereStrict, Refuse };

class Reader {
public:
    explicit Reader(const Json& object, UnknownKeys unknown_keys = UnknownKeys::Ignore)
        : object_(object), unknown_keys_(unknown_keys) {}

    template <class T>
    void required(std::string_view name, T& value, const Values& values = any_value) {
        read(name, *find(name, true, values), value);
    }

    template <class T>
    void optional(std::string_view name, T& value, const Values& values = any_value) {
        if (const Json* json = find(name, false, values)) read(name, *json, value);
    }

    template <class T>
    void defaulted(std::string_view name, T& value, const Values& values = any_value) {
        optional(name, value, values);
    }

    static void expect(bool holds, std::string_view name, std::string_view what) {
        if (!holds)
            throw Mismatch(ErrorCode::BadRequest, std::string(name) + " must be " + std::string(what));
    }

private:
    /// The field, within the bounds that the decoder keeps, or null if it may be absent and is.
    const Json* find(std::string_view name, bool is_required, const Values& values) const {
        const auto found = object_.find(name);
        if (found == object_.end()) {
            if (is_required) throw Mismatch(ErrorCode::BadRequest, std::string(name) + " is missing");
            return nullptr;
        }
        if (found->is_null()) return is_required ? &*found : nullptr;
        if (values.enforced) {
            int number = 0;
            read(name, *found, number);
            expect(number >= values.least.value_or(number) && number <= values.most.value_or(number), name,
                   "within range");
        }
        if (values.most_bytes > 0 && text(name, *found).size() > values.most_bytes) {
            throw Mismatch(ErrorCode::TooLong, "a " + std::string(name) + " may have " +
                                                   std::to_string(values.most_bytes) + " bytes at most");
        }
        return &*found;
    }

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

    static void read(std::string_view name, const Json& json, double& value) {
        expect(json.is_number(), name, "a number");
        value = json.get<double>();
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
    void read(std::string_view name, const Json& json, std::optional<T>& value) const {
        if (!json.is_null()) read(name, json, value.emplace());
    }

    template <class T>
    void read(std::string_view name, const Json& json, std::vector<T>& values) const {
        expect(json.is_array(), name, "an array");
        values.resize(json.size());
        for (std::size_t i = 0; i < values.size(); ++i) read(name, json[i], values[i]);
    }

    template <class T>
    void read(std::string_view name, const Json& json, std::array<T, 2>& values) const {
        expect(json.is_array() && json.size() == 2, name, "an array of two");
        for (std::size_t i = 0; i < 2; ++i) read(name, json[i], values[i]);
    }

    template <class T>
    void read(std::string_view name, const Json& json, std::map<std::string, T>& values) const {
        expect(json.is_object(), name, "an object");
        for (const auto& item : json.items()) read(name, item.value(), values[item.key()]);
    }

    template <class T>
        requires std::is_class_v<T>
    void read(std::string_view name, const Json& json, T& value) const {
        expect(json.is_object(), name, "an object");
        Reader reader(json, unknown_keys_);
        if constexpr (requires { requires T::wire.strict; }) {
            if (unknown_keys_ == UnknownKeys::RefuseWhereStrict) reader.unknown_keys_ = UnknownKeys::Refuse;
        }
        describe(reader, value);
        if (reader.unknown_keys_ != UnknownKeys::Refuse) return;
        for (auto item = json.begin(); item != json.end(); ++item) {
            FieldFinder finder{item.key()};
            describe(finder, value);
            if (!finder.found)
                throw Mismatch(ErrorCode::Unsupported, "unknown setting " + in_quotes(item.key()));
        }
    }

    const Json& object_;
    UnknownKeys unknown_keys_;
};

/// Appends an object's members to a string. Building a Json tree first would cost most of a move's time.
class Writer {
public:
    explicit Writer(std::string& out) : out_(out) { out_ += '{'; }
    void close() { out_ += '}'; }

    template <class T>
    void required(std::string_view name, const T& value, const Values& /*values*/ = any_value) {
        key(name);
        write(value);
    }

    template <class T>
    void optional(std::string_view name, const T& value, const Values& /*values*/ = any_value) {
        if (!is_blank(value)) required(name, value);
    }

    template <class T>
    void defaulted(std::string_view name, const T& value, const Values& /*values*/ = any_value) {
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
        } else if constexpr (std::is_same_v<T, Millis>) {
            return value == Millis{0};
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
    void write(double value) { out_ += fmt::to_string(value); }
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
