#pragma once

#include "server/core/club/password_guard.hpp"
#include "server/core/people.hpp"
#include "server/core/rooms.hpp"

namespace gomoku::server {

/// What the requests about people work with. Each is answered while People::is_settled().
struct Club {
    const Limits& limits;
    Archive& archive;
    const Random& random;
    Journal& journal;
    Sessions& sessions;
    People& people;
    PasswordGuard& passwords;
    Lobby& lobby;
    Results& results;
    Rooms& rooms;
    std::optional<std::string> fingerprint;
};

// greeting.cpp
Response answer(Club& club, Session& session, const proto::request::Hello& request, Time now);

// accounts.cpp
Response answer(Club& club, Session& session, const proto::request::Rename& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Register& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ChangePassword& request, Time now);
Response answer(Club& club, Session& session, const proto::request::LogOut& request, Time now);
Response answer(Club& club, Session& session, const proto::request::DeleteAccount& request, Time now);
/// Cleans the name, or refuses it. `own_id` may keep the name of its own account.
Objection check_name(Club& club, std::string& name, const std::string& own_id);
/// Revokes every token, and dismisses every connection but `spared`.
void log_out_everywhere(Club& club, const std::string& player_id, std::optional<ConnectionId> spared = {});

// directory.cpp
Response answer(Club& club, Session& session, const proto::request::Profile& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListGames& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Leaderboard& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListPlayers& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListRooms& request, Time now);

// talk.cpp
Response answer(Club& club, Session& session, const proto::request::WatchLobby& request, Time now);
Response answer(Club& club, Session& session, const proto::request::LobbyChat& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Announce& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Ignore& request, Time now);

// moderation.cpp
Response answer(Club& club, Session& session, const proto::request::BecomeHost& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Moderate& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListSanctions& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ResetPassword& request, Time now);
Response answer(Club& club, Session& session, const proto::request::SetServerPassword& request, Time now);
Objection check_host(const Club& club, const Session& session);

}  // namespace gomoku::server
