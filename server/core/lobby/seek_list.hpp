#pragma once

#include "server/core/club.hpp"
#include "server/core/lobby/proposals.hpp"

namespace gomoku::server {

/// The connection that made the proposal; null once it is gone.
Session* session_of(Club& club, const Proposal& proposal);

/// A page of the seeks: those of players who are waiting now, and then the slow ones. May read.
Response list_seeks(Club& club, const Proposals& proposals, const Session& asker,
                    const proto::request::ListSeeks& request);

}  // namespace gomoku::server
