#pragma once

#include "server/core/referee.hpp"
#include "server/core/secrets.hpp"

/// Decides takebacks, draws and rematches.
namespace gomoku::server {

Decision decide_offer(const Room& room, int seat, proto::OfferKind what, const Random& random, Time now);
Decision decide_answer(const Room& room, int seat, proto::OfferKind what, bool accept, const Random& random,
                       Time now);

}  // namespace gomoku::server
