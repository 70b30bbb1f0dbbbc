#pragma once

#include <string>
#include <string_view>

namespace gomoku::server {

/// Rewrites what the shared statements use of SQLite's dialect: `?` and `?N`, `REPLACE INTO`, `instr`, and
/// the hints `INDEXED BY` and `CROSS JOIN`. It does not look for quotes, so no literal may hold one of these.
std::string in_postgres_dialect(std::string_view statement);

/// PostgreSQL's text holds neither NUL nor invalid UTF-8, and one player's text must not fail everybody's
/// commit. Such a byte, and 01, is stored as 01 and two hex digits.
void append_escaped(std::string& stored, std::string_view text);
std::string unescaped(std::string_view stored);

}  // namespace gomoku::server
