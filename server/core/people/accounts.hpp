#pragma once

#include <optional>
#include <string>

#include "server/core/club.hpp"

namespace gomoku::server {

Response answer(Club& club, Session& session, const proto::request::Rename& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Register& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ChangePassword& request, Time now);
Response answer(Club& club, Session& session, const proto::request::LogOut& request, Time now);
Response answer(Club& club, Session& session, const proto::request::DeleteAccount& request, Time now);

/// Cleans the name, or refuses it as too like that of an account other than `asker`. May read.
Objection check_name(Club& club, std::string& name, const proto::PlayerInfo& asker);
/// Revokes every token, and dismisses every connection but `spared`.
void log_out_everywhere(Club& club, const std::string& player_id, std::optional<ConnectionId> spared = {});

}  // namespace gomoku::server
