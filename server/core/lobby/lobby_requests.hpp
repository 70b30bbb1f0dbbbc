#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

// Chat outside the rooms, and not hearing someone anywhere.
Response answer(Club& club, Session& session, const proto::request::WatchLobby& request, Time now);
Response answer(Club& club, Session& session, const proto::request::LobbyChat& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Announce& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Ignore& request, Time now);

}  // namespace gomoku::server
