#pragma once

#include <variant>

#include "proto/messages.hpp"

namespace gomoku::client {

namespace notice {

struct Refused {
    proto::ErrorCode code;
    proto::RequestBody request;
};

struct OfferDeclined {
    proto::OfferKind what;
};

struct Challenged {
    proto::PlayerInfo from;
};

struct ChallengeEnded {
    proto::PlayerInfo opponent;
    proto::OfferEnd why;
};

/// A timed game of the player's has started elsewhere.
struct SeekEnded {};
/// The server has closed an unfinished game that the player was away from.
struct GameClosed {
    std::string opponent;
};
struct Announcement {
    proto::ChatLine line;
};

}  // namespace notice

/// Something to tell the player once.
using Notice =
    std::variant<notice::Refused, notice::OfferDeclined, notice::Challenged, notice::ChallengeEnded,
                 notice::SeekEnded, notice::GameClosed, notice::Announcement>;

}  // namespace gomoku::client
