#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <vector>

/// The terms in which a message is described. The codec, the limits and schema.json follow from them.
///
/// A message has a constant `wire`, a request also a type `Reply`. Unless it is empty, it has a function
/// `void describe(auto& io)` that names each field, in the order written, with one of these:
///
///     io.required(name, member[, values])    It must be there.
///     io.defaulted(name, member[, values])   It is always written. Absent or null leaves the default.
///     io.optional(name, member[, values])    The same, but it is not written when empty or false.
///
/// `io.expect(holds, name, what)` refuses what was read unless it holds.
namespace gomoku::proto {

/// Whether a request whose reply was lost may be sent again.
enum class Resend : std::uint8_t {
    Never,
    Always,
    WithKey,        ///< If it has a `key`.
    WithRev,        ///< If it has a `rev`.
    WithRevOrGame,  ///< It ends the game, so the game's id is enough.
};

struct RequestInfo {
    std::string_view name;
    int cost = 1;  ///< Against the connection's rate of requests.
    Resend resend = Resend::Never;
};

struct EventInfo {
    std::string_view name;
    bool names_a_room = true;
};

/// Describes a reply, or an object inside a message.
struct ObjectInfo {
    std::string_view name;  ///< In the schema. It is never sent.
    bool strict = false;    ///< A request with an unknown key here, at any depth, is `unsupported`.
};

/// What a field may hold, beyond its type. For a list, it is said of the items.
/// The schema states all of it. The decoder leaves most to the handler, which has a better error to give,
/// and to a client, which must bear the values of a later release.
struct Values {
    std::optional<int> least;
    std::optional<int> most;
    bool enforced = false;                                ///< The decoder refuses a number out of bounds.
    std::size_t most_bytes = 0;                           ///< The decoder refuses a longer text, unless 0.
    std::vector<std::string_view> (*one_of)() = nullptr;  ///< Narrows a text or an enum.
    std::string_view pattern;
    bool nullable = false;   ///< An optional field that others may send as null.
    bool sometimes = false;  ///< A defaulted field that the server leaves out at times.
    std::string_view name;   ///< In the schema, if it has one there.
};

inline constexpr Values any_value{};
inline constexpr Values not_negative{.least = 0};
inline constexpr Values positive{.least = 1};
inline constexpr Values or_null{.nullable = true};
inline constexpr Values seat_number{.least = 0, .most = 1, .enforced = true, .name = "seat_number"};
inline constexpr Values resend_key{.most_bytes = 128};

/// Walks an object's fields. A type from outside proto has an overload of this in place of a member.
template <class Object>
void describe(auto& io, Object& object) {
    if constexpr (!std::is_empty_v<Object>) object.describe(io);
}

/// A feature lists its messages in these, and messages.hpp joins the lists.
template <class... Message>
struct List {};

}  // namespace gomoku::proto
