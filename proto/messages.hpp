#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "proto/requests.hpp"
#include "proto/state.hpp"

/// What the server sends: replies and events.
namespace gomoku::proto {

struct StatedLimits {
    Millis idle{60'000};
    int line_bytes = 0;
    int name_chars = 0;  ///< Code points, as is chat_chars.
    int chat_chars = 0;
    int chat_history = 0;
    Millis claim_after{0};
    Millis first_move{0};
};

namespace reply {

struct Ok {};

struct Welcome {
    int protocol = protocol_version;
    PlayerInfo player;
    std::string token;
    std::vector<std::string> rooms;  ///< The latest first.
    std::vector<std::string> rules;
    std::vector<std::string> openings;
    std::vector<std::string> bots;
    StatedLimits limits;
    /// For invite links: the SHA-256 of a certificate that the server made itself, in lower-case hex.
    std::optional<std::string> fingerprint;
    std::vector<Ignored> ignored;
    bool host = false;
    bool private_server = false;
};

struct RoomList {
    std::vector<RoomEntry> rooms;  ///< Those with a free seat first.
    std::optional<std::string> next;
};

struct Joined {
    Snapshot room;
    std::optional<int> seat;
};

struct Error {
    ErrorCode code = ErrorCode::Unknown;
    std::string message;
    std::optional<Millis> retry;
};

}  // namespace reply

using ReplyBody = std::variant<reply::Ok, reply::Welcome, reply::RoomList, reply::Joined, reply::Error,
                               reply::Account, reply::PlayerProfile, reply::GameList, reply::PlayerList,
                               reply::LobbyHistory, reply::ChallengeSent, reply::NewPassword>;

struct Reply {
    RequestId re;
    ReplyBody body;
};

namespace event {

struct Room {
    Snapshot snapshot;
};

struct Moved {
    Rev rev = 0;
    Move at;
    Colour colour = Colour::Black;
    std::optional<Turn> turn;  ///< Empty after the last move; GameOver follows.
};

struct GameOver {
    Rev rev = 0;
    Result result;
    Score score;
};

struct Offered {
    int seat = 0;
    OfferKind what = OfferKind::Unknown;
};

struct OfferEnded {
    int seat = 0;  ///< The one who offered.
    OfferKind what = OfferKind::Unknown;
    OfferEnd why = OfferEnd::Unknown;
};

struct Chat {
    ChatLine line;
};

struct Presence {
    int seat = 0;
    bool connected = false;
    std::optional<Millis> claim_in;
};

struct Spectators {
    int count = 0;
};

/// The lobby: a room appeared or its seats changed.
struct Listed {
    RoomEntry entry;
};

struct Unlisted {};

}  // namespace event

using EventBody = std::variant<event::Room, event::Moved, event::GameOver, event::Offered, event::OfferEnded,
                               event::Chat, event::Presence, event::Spectators, event::Listed,
                               event::Unlisted, event::Paired, event::NobodyCame, event::Challenged,
                               event::ChallengeEnded, event::LobbyChat, event::Removed, event::Dismissed>;

struct Event {
    std::string room;  ///< Empty if it concerns none.
    EventBody body;
};

}  // namespace gomoku::proto
