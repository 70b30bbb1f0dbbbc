#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/storage/keyring.hpp"

namespace gomoku::client {

/// Which of the keyring's tokens a player shows to the server at one address.
///
/// A token is kept under the certificate that earned it or, if an authority vouched for that, under the
/// address. On plain loopback there is no certificate, and several servers may take turns at a port. Each
/// one's token is then kept under the fingerprint that its welcome names. Nothing proves that name, so it
/// never gets a token that a certificate earned. A certificate that the welcome does not name is a proxy's,
/// which may stand before several servers, so its tokens go by the address as well.
class TokenKeeper {
public:
    /// `address` may also be the name of one of the window's own servers.
    TokenKeeper(Keyring& keyring, const std::string& address)
        : keyring_(&keyring), address_(address), key_(address) {}

    /// The server has proved a certificate: a fingerprint, or "authority". `is_successor` says that it is
    /// trusted as the same server that had the address before, whose token it may then be shown.
    void recognise(const std::string& certificate, bool is_successor);
    /// Whether the player has a token from another certificate that this one may be the successor of: from
    /// the server that had the address before, or for the game that they are going to.
    bool would_leave_a_token(const std::string& certificate, const std::optional<UnfinishedGame>& game) const;
    /// Whether a server that only states this fingerprint has a token here for when it proves it.
    bool needs_proof_of(const std::string& fingerprint) const;

    /// The token for a new link.
    std::optional<std::string> offer();
    /// Keeps the token of a player who has been welcomed, with the fingerprint that the welcome states.
    /// False, with nothing kept, if that server may know an earlier token which was not offered: make a new
    /// link.
    bool keep(const std::string& token, const std::string& stated);
    /// The server has ended the token.
    void drop();

private:
    std::optional<std::string> token_under(const std::string& key) const;
    std::string key_for(const std::string& certificate) const;
    std::string known_certificate() const;
    std::optional<std::string> stranded_token() const;
    void move_games(const std::string& token, const std::string& stated);

    Keyring* keyring_;
    std::string address_;
    std::string key_;
    std::string certificate_;  ///< Empty on a plain link.
    std::string stated_;       ///< On a plain link.
    /// The tokens that the proved server may know, to be tried in turn until it has welcomed the player.
    std::vector<std::string> candidates_;
    std::optional<std::string> in_use_;
};

}  // namespace gomoku::client
