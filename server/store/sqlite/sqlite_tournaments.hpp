#pragma once

#include <memory>

#include "server/core/tournaments/stored_tournament.hpp"

namespace gomoku::server {

class Queries;
class Statements;

std::unique_ptr<TournamentArchive> make_tournament_archive(Queries& queries);

void store(Statements& sql, const write::TournamentChange& change);
void store(Statements& sql, const write::EntrantChange& change);
void store(Statements& sql, const write::PairingChange& change);

}  // namespace gomoku::server
