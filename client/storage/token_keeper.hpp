#pragma once

#include <optional>
#include <string>

#include "client/storage/keyring.hpp"

namespace gomoku::client {

/// Which of the keyring's tokens a player shows to the server at one address.
///
/// On loopback there is no certificate, and several servers may take turns at a port. Each one's token is
/// then kept under the fingerprint that its welcome names. Nothing proves that name, so those tokens stay
/// apart from the ones that a certificate earned.
class TokenKeeper {
public:
    /// `key` is an address, or the name of one of the window's own servers.
    TokenKeeper(Keyring& keyring, std::string key) : keyring_(&keyring), key_(std::move(key)) {}

    /// The server has proved who it is, and this is its key.
    void recognise(std::string key) { key_ = std::move(key); }
    /// On loopback: the server that is thought to be there.
    void expect(std::string fingerprint) { fingerprint_ = std::move(fingerprint); }
    /// The token for a new link.
    std::optional<std::string> offer();
    /// Keeps the token of a player who has been welcomed, on loopback with the welcome's fingerprint. False,
    /// with nothing kept, if that server has an earlier token which was not offered: make a new link.
    bool keep(const std::string& token, const std::string& fingerprint);
    /// The server has ended the token.
    void drop();

private:
    std::string loopback_key() const { return "loopback#" + fingerprint_; }

    Keyring* keyring_;
    std::string key_;
    std::string fingerprint_;
    std::optional<std::string> in_use_;
};

}  // namespace gomoku::client
