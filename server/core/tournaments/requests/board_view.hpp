#pragma once

#include "server/core/club.hpp"
#include "server/core/tournaments/tournament.hpp"

namespace gomoku::server {

/// The page of boards that the request asks for. With `moves` it may read.
proto::reply::BoardList shown_boards(Club& club, const Tournament& tournament,
                                     const proto::request::ListBoards& request, Address& asker, Time now);

}  // namespace gomoku::server
