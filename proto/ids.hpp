#pragma once

#include <cstdint>
#include <string_view>

/// The protocol's enums. Each has an Unknown, which stands for a value from a later release.
namespace gomoku::proto {

enum class ErrorCode : std::uint8_t {
    Unknown,
    BadRequest,
    UnknownType,
    HelloFirst,
    Unsupported,
    BadToken,
    BadPassword,
    NameTaken,
    NoSuchRoom,
    RoomFull,
    NotSeated,
    NotYourTurn,
    OffBoard,
    Occupied,
    Forbidden,
    NotAllowed,
    Stale,
    GameOver,
    TooLong,
    RateLimited,
    Unavailable,
    Insecure,
    PrivateServer,
    NoSuchPlayer,
    Muted,
    Banned,
};

enum class ColourWish : std::uint8_t { Unknown, Black, White, Random };
enum class ActionKind : std::uint8_t { Unknown, Move, Pass, Choose, Propose };
enum class Outcome : std::uint8_t { Unknown, Win, Draw, Void };
enum class Reason : std::uint8_t {
    Unknown,
    Line,
    Resignation,
    Time,
    FullBoard,
    Passes,
    Agreement,
    Abandoned,
    Aborted,
};
enum class OfferKind : std::uint8_t { Unknown, Takeback, Draw, Rematch };
enum class OfferEnd : std::uint8_t { Unknown, Accepted, Declined, Lapsed };
enum class ChatScope : std::uint8_t { Unknown, Players, Spectators, Lobby, Announcement };
enum class IgnoreLevel : std::uint8_t { Unknown, None, Mute, Block };
enum class Sanction : std::uint8_t { Unknown, Mute, Unmute, Kick, Ban, BanAddress, Unban };
enum class Dismissal : std::uint8_t { Unknown, LoggedOut, Kicked, Banned };

/// The value's name on the wire. Defined for the enums above.
template <class Enum>
std::string_view wire_name(Enum value);

template <class Enum>
Enum from_wire_name(std::string_view name);

}  // namespace gomoku::proto
