#pragma once

#include "server/store/sqlite/statements.hpp"

/// The changes to players, and to what they say and keep outside the rooms.
namespace gomoku::server {

void store(Statements& sql, const write::NewPlayer& change);
void store(Statements& sql, const write::GuestSeen& change);
void store(Statements& sql, const write::ForgetGuest& change);
void store(Statements& sql, const write::PlayerChange& change);
void store(Statements& sql, const write::BeginErasure& change);
void store(Statements& sql, const write::EraseHistory& change);
void store(Statements& sql, const write::EndErasure& change);
void store(Statements& sql, const write::RevokeTokens& change);
void store(Statements& sql, const write::Ignore& change);
void store(Statements& sql, const write::Follow& change);
void store(Statements& sql, const write::LobbyLine& change);
void store(Statements& sql, const write::ServerPassword& change);
void store(Statements& sql, const write::Token& change);

}  // namespace gomoku::server
