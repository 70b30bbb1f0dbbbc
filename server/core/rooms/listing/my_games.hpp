#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

Response answer(Club& club, Session& session, const proto::request::MyGames& request, Time now);

}  // namespace gomoku::server
