#pragma once

#include <optional>
#include <string>

#include "client/storage/keyring.hpp"
#include "client/storage/link.hpp"

/// The way back to the servers in a keyring, whose addresses name no scheme.
namespace gomoku::client {

/// Call it when the server has welcomed the player.
void remember_server(Keyring& keyring, const Link& server);
bool has_met(const Keyring& keyring, const Link& server);
/// How the server with this address was last reached. Empty if it is no address.
std::optional<Link> link_to(const Keyring& keyring, const std::string& address);

}  // namespace gomoku::client
