#pragma once

#include "server/core/rooms/rulings/referee.hpp"

/// Decides takebacks, draws and rematches.
namespace gomoku::server {

Decision decide_offer(const Room& room, int seat, proto::OfferKind what, bool stands, Time now);
Decision decide_answer(const Room& room, int seat, proto::OfferKind what, bool accept, Time now);

}  // namespace gomoku::server
