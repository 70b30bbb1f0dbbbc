#pragma once

#include <optional>
#include <span>

#include "client/session/client.hpp"

/// When the engine may help the player. It keeps out of the positions of their open games against people,
/// however those are turned or reached, and helps with all else: a slow game may be open for months.
namespace gomoku::client {

/// Whether the engine may review the record, or play on from it. `client` is null with no connection.
/// `recent` stands in for the games on other servers.
bool may_analyse(const records::Record& record, const Client* client, std::span<const SavedGame> recent);

/// The position at the table, if the engine may show its threats.
std::optional<Variant> position_to_help_with(const Client& client);
/// A hint also needs the player's turn, and a stone that will be their own.
bool may_hint(const Client& client);

}  // namespace gomoku::client
