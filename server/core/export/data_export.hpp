#pragma once

#include "server/core/club.hpp"

namespace gomoku::server {

Response answer(Club& club, Session& session, const proto::request::ExportData& request, Time now);

}  // namespace gomoku::server
