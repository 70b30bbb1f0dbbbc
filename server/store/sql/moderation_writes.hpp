#pragma once

#include <string>

#include "server/store/sql/sql.hpp"

/// The changes that those who look after the club make.
namespace gomoku::server {

void store(Sql& sql, const write::Club& change);
void store(Sql& sql, const write::Report& change);
void store(Sql& sql, const write::CloseReport& change);
void store(Sql& sql, const write::Act& change);
void store(Sql& sql, const write::RemoveLine& change);
void store(Sql& sql, const write::RemoveLines& change);
void store(Sql& sql, const write::RemoveNotes& change);
void store(Sql& sql, const write::AnnulGame& change);
void store(Sql& sql, const write::CleanupProgress& change);

/// Erases the reports by and about the player, the copies of their lines, and the log's words about them.
void erase_from_reports_and_log(Sql& sql, const std::string& player_id);

}  // namespace gomoku::server
