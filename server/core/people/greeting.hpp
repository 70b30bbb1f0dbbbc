#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

/// Finds out who a connection is, and whether they may come in.
Response answer(Club& club, Session& session, const proto::request::Hello& request, Time now);

}  // namespace gomoku::server
