#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

proto::PastGame shown_game(StoredGame game);
proto::PlayerEntry player_entry_of(const Club& club, const Person& person, const std::string& rules);
Error unknown_rules();

// The requests that only look: profiles, past games, the leaderboard, and who and what is here.
Response answer(Club& club, Session& session, const proto::request::Profile& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListGames& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Leaderboard& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListPlayers& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListRooms& request, Time now);

}  // namespace gomoku::server
