#pragma once

#include "server/store/sql/sql.hpp"

/// The changes to players, and to what they say and keep outside the rooms.
namespace gomoku::server {

void store(Sql& sql, const write::NewPlayer& change);
void store(Sql& sql, const write::GuestSeen& change);
void store(Sql& sql, const write::ForgetGuest& change);
void store(Sql& sql, const write::PlayerChange& change);
void store(Sql& sql, const write::BeginErasure& change);
void store(Sql& sql, const write::EraseHistory& change);
void store(Sql& sql, const write::EndErasure& change);
void store(Sql& sql, const write::RevokeTokens& change);
void store(Sql& sql, const write::Ignore& change);
void store(Sql& sql, const write::Follow& change);
void store(Sql& sql, const write::LobbyLine& change);
void store(Sql& sql, const write::ServerPassword& change);
void store(Sql& sql, const write::Token& change);

}  // namespace gomoku::server
