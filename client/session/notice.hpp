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

struct Announcement {
    proto::ChatLine line;
};

}  // namespace notice

/// Something to tell the player once.
using Notice = std::variant<notice::Refused, notice::OfferDeclined, notice::Challenged,
                            notice::ChallengeEnded, notice::Announcement>;

}  // namespace gomoku::client
