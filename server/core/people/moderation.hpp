#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

// What only the host may do.
Response answer(Club& club, Session& session, const proto::request::BecomeHost& request, Time now);
Response answer(Club& club, Session& session, const proto::request::Moderate& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ListSanctions& request, Time now);
Response answer(Club& club, Session& session, const proto::request::ResetPassword& request, Time now);
Response answer(Club& club, Session& session, const proto::request::InviteBack& request, Time now);
Response answer(Club& club, Session& session, const proto::request::SetServerPassword& request, Time now);

Objection check_host(const Club& club, const Session& session);

}  // namespace gomoku::server
