#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/club.hpp"
#include "proto/state.hpp"

namespace gomoku::proto {

inline constexpr int protocol_version = 1;
inline constexpr std::uint16_t default_port = 15150;

/// A request's `id` as JSON text, so that a reply echoes any number or string.
struct RequestId {
    std::string json = "null";

    static RequestId of(std::int64_t number) { return {std::to_string(number)}; }
    auto operator<=>(const RequestId&) const = default;
};

namespace request {

struct Hello {
    int protocol = protocol_version;
    std::optional<std::string> name;
    std::optional<std::string> token;  ///< Wins over `name`.
    std::optional<std::string> password;
    std::optional<std::string> server_password;
    bool engine = false;  ///< Labels the player as a program, for good.
};

struct Ping {};

/// Seats taken and lines said from now on carry the new name.
struct Rename {
    std::string name;
};

struct ListRooms {
    std::optional<std::string> after;
    std::optional<int> limit;
};

/// Starts or stops the lobby's events.
struct WatchLobby {
    bool on = true;
};

struct CreateRoom {
    Settings settings;
    std::optional<std::string> key;
};

struct JoinRoom {
    std::string room;
    bool watch = false;
};

struct PeekRoom {
    std::string room;
};

struct LeaveRoom {
    std::string room;
};

/// What every action in a game names: the room, and optionally the state that the player saw.
struct GameRef {
    std::string room;
    std::optional<Rev> rev;
    std::optional<std::string> game;
    std::optional<Millis> think;  ///< From the turn's arrival to this request: the rest was the network's.
};

struct PlayMove {
    GameRef ref;
    Move at;
};

struct Choose {
    GameRef ref;
    std::string option;
};

struct ProposeMoves {
    GameRef ref;
    std::vector<Point> points;
};

struct Resign {
    GameRef ref;
};

/// Wins a game whose opponent has been away past the grace.
struct Claim {
    GameRef ref;
};

struct Offer {
    GameRef ref;
    OfferKind what = OfferKind::Unknown;
};

struct Answer {
    GameRef ref;
    OfferKind what = OfferKind::Unknown;
    bool accept = false;
};

struct Chat {
    std::string room;
    std::string text;
    std::optional<std::string> key;
};

}  // namespace request

using RequestBody = std::variant<
    request::Hello, request::Ping, request::Rename, request::Register, request::Profile, request::ListRooms,
    request::WatchLobby, request::CreateRoom, request::JoinRoom, request::LeaveRoom, request::PlayMove,
    request::Choose, request::ProposeMoves, request::Resign, request::Claim, request::Offer, request::Answer,
    request::Chat, request::ChangePassword, request::LogOut, request::DeleteAccount, request::ListGames,
    request::Leaderboard, request::ListPlayers, request::Seek, request::Challenge, request::Withdraw,
    request::AnswerChallenge, request::LobbyChat, request::Ignore, request::ListSpectators,
    request::RemoveSpectator, request::BecomeHost, request::Moderate, request::ListSanctions,
    request::ResetPassword, request::Announce, request::SetServerPassword, request::PeekRoom>;

struct Request {
    RequestId id;
    RequestBody body;
};

}  // namespace gomoku::proto
