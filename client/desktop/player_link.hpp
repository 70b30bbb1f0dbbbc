#pragma once

#include "client/net/session_link.hpp"
#include "client/storage/token_keeper.hpp"

namespace gomoku::client {

/// One player's link to a server. It keeps the keyring's tokens and certificates up to date.
class PlayerLink : private SessionListener {
public:
    /// `own_server` names the token for one of the window's own servers, and is empty for a remote one.
    PlayerLink(Session& session, Keyring& keyring, const Link& server, const std::string& own_server);

    net::SessionLink& link() { return link_; }
    const net::SessionLink& link() const { return link_; }

private:
    void on_up(const net::Up& up);
    void on_token() override;
    void on_halted() override;

    Session& session_;
    Keyring& keyring_;
    std::string address_;
    bool remote_;
    bool plain_ = false;  ///< The link is to a remote server, with no certificate.
    TokenKeeper tokens_;
    net::SessionLink link_;
};

}  // namespace gomoku::client
