#pragma once

#include "server/store/sql/sql.hpp"

/// The changes to rooms, their time and their finished games.
namespace gomoku::server {

void store(Sql& sql, const write::RunningTimeReached& change);
void store(Sql& sql, const write::NewRoom& change);
void store(Sql& sql, const write::Activity& change);
void store(Sql& sql, const write::CloseRoom& change);
void store(Sql& sql, const write::ForgetRoom& change);
void store(Sql& sql, const write::Deadline& change);
void store(Sql& sql, const write::Seat& change);
void store(Sql& sql, const write::Listing& change);
void store(Sql& sql, const write::StudyOpened& change);
void store(Sql& sql, const write::Event& change);
void store(Sql& sql, const write::DropChatLine& change);
void store(Sql& sql, const write::EraseFromRoom& change);
void store(Sql& sql, const write::Game& change);

}  // namespace gomoku::server
