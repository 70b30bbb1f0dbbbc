#pragma once

#include <memory>

#include "server/core/tournaments/stored_tournament.hpp"

namespace gomoku::server {

class Sql;

std::unique_ptr<TournamentArchive> make_tournament_archive(Sql& sql);

void store(Sql& sql, const write::TournamentChange& change);
void store(Sql& sql, const write::EntrantChange& change);
void store(Sql& sql, const write::PairingChange& change);

}  // namespace gomoku::server
