#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

// A player's own list of those whom they want to find again.
Response answer(Club& club, Session& session, const proto::request::FollowPlayer& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListFollowed& request, Time now);

}  // namespace gomoku::server
