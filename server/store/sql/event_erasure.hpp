#pragma once

#include <string>

#include "server/store/sql/sql.hpp"

/// Takes words and names out of a room's stored events. A shared board's edits lose only their text, since
/// each may have added its line, and replay as edits that take a note off.
namespace gomoku::server {

void blank_notes_at(Sql& sql, RoomId room, const std::string& line);
/// Their chat, comments and marks.
void erase_words_of(Sql& sql, RoomId room, const std::string& player_id);
/// Their name, chat, comments and tries at a task.
void erase_traces_of(Sql& sql, RoomId room, const std::string& player_id);

}  // namespace gomoku::server
