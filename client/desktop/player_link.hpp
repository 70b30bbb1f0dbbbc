#pragma once

#include "client/net/session_link.hpp"
#include "client/storage/link.hpp"
#include "client/storage/token_keeper.hpp"

namespace gomoku::client {

/// One player's link to a server. It keeps the keyring's tokens and certificates up to date.
class PlayerLink : private SessionListener {
public:
    /// `own_server` names the token for one of the window's own servers, and is empty for a remote one.
    /// `is_successor` says that the link's fingerprint is a new one of the server that had its address.
    PlayerLink(Session& session, Keyring& keyring, const Link& server, const std::string& own_server,
               bool is_successor, net::Certainty certainty);

    const net::SessionLink& link() const { return link_; }
    bool receive(Millis now) { return link_.receive(now); }
    void send();
    /// Starts again. A fingerprint is one that the player trusts as this server's new one.
    void reconnect(const std::string& fingerprint);

private:
    void on_up(const net::Up& up);
    void on_token() override;
    void on_halted() override;

    Session& session_;
    Keyring& keyring_;
    Link server_;
    bool remote_;
    bool is_successor_;
    std::string to_prove_;  ///< A fingerprint that a plain link stated, which the next link must show.
    TokenKeeper tokens_;
    net::SessionLink link_;
};

}  // namespace gomoku::client
