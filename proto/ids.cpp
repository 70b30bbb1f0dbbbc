#include "proto/ids.hpp"

#include <array>

namespace gomoku::proto {
namespace {

using namespace std::string_view_literals;

// Each list is in its enum's order.
constexpr auto names(ErrorCode /*tag*/) {
    return std::array{"unknown"sv,      "bad_request"sv, "unknown_type"sv,   "hello_first"sv,
                      "unsupported"sv,  "bad_token"sv,   "bad_password"sv,   "name_taken"sv,
                      "no_such_room"sv, "room_full"sv,   "not_seated"sv,     "not_your_turn"sv,
                      "off_board"sv,    "occupied"sv,    "forbidden"sv,      "not_allowed"sv,
                      "stale"sv,        "game_over"sv,   "too_long"sv,       "rate_limited"sv,
                      "unavailable"sv,  "insecure"sv,    "private_server"sv, "no_such_player"sv,
                      "muted"sv,        "banned"sv};
}
constexpr auto names(ColourWish /*tag*/) {
    return std::array{"unknown"sv, "black"sv, "white"sv, "random"sv};
}
constexpr auto names(ActionKind /*tag*/) {
    return std::array{"unknown"sv, "move"sv, "pass"sv, "choose"sv, "propose"sv};
}
constexpr auto names(Outcome /*tag*/) {
    return std::array{"unknown"sv, "win"sv, "draw"sv, "void"sv};
}
constexpr auto names(Reason /*tag*/) {
    return std::array{"unknown"sv, "line"sv,      "resignation"sv, "time"sv,   "full_board"sv,
                      "passes"sv,  "agreement"sv, "abandoned"sv,   "aborted"sv};
}
constexpr auto names(OfferKind /*tag*/) {
    return std::array{"unknown"sv, "takeback"sv, "draw"sv, "rematch"sv};
}
constexpr auto names(OfferEnd /*tag*/) {
    return std::array{"unknown"sv, "accepted"sv, "declined"sv, "lapsed"sv};
}
constexpr auto names(ChatScope /*tag*/) {
    return std::array{"unknown"sv, "players"sv, "spectators"sv, "lobby"sv, "announcement"sv};
}
constexpr auto names(IgnoreLevel /*tag*/) {
    return std::array{"unknown"sv, "none"sv, "mute"sv, "block"sv};
}
constexpr auto names(Sanction /*tag*/) {
    return std::array{"unknown"sv, "mute"sv, "unmute"sv, "kick"sv, "ban"sv, "ban_address"sv, "unban"sv};
}
constexpr auto names(Dismissal /*tag*/) {
    return std::array{"unknown"sv, "logged_out"sv, "kicked"sv, "banned"sv};
}

}  // namespace

template <class Enum>
std::string_view wire_name(Enum value) {
    static constexpr auto all = names(Enum{});
    return all[static_cast<std::size_t>(value)];
}

template <class Enum>
Enum from_wire_name(std::string_view name) {
    static constexpr auto all = names(Enum{});
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (all[i] == name) return static_cast<Enum>(i);
    }
    return Enum::Unknown;
}

template std::string_view wire_name(ErrorCode);
template ErrorCode from_wire_name(std::string_view);
template std::string_view wire_name(ColourWish);
template ColourWish from_wire_name(std::string_view);
template std::string_view wire_name(ActionKind);
template ActionKind from_wire_name(std::string_view);
template std::string_view wire_name(Outcome);
template Outcome from_wire_name(std::string_view);
template std::string_view wire_name(Reason);
template Reason from_wire_name(std::string_view);
template std::string_view wire_name(OfferKind);
template OfferKind from_wire_name(std::string_view);
template std::string_view wire_name(OfferEnd);
template OfferEnd from_wire_name(std::string_view);
template std::string_view wire_name(ChatScope);
template ChatScope from_wire_name(std::string_view);
template std::string_view wire_name(IgnoreLevel);
template IgnoreLevel from_wire_name(std::string_view);
template std::string_view wire_name(Sanction);
template Sanction from_wire_name(std::string_view);
template std::string_view wire_name(Dismissal);
template Dismissal from_wire_name(std::string_view);

}  // namespace gomoku::proto
