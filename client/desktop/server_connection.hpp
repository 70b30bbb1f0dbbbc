#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/own_server.hpp"
#include "client/desktop/player_link.hpp"
#include "client/desktop/profile_games.hpp"
#include "client/session/client.hpp"
#include "common/net/own_addresses.hpp"

namespace gomoku::client {

struct Destination {
    Venue venue = Venue::Computer;
    Link link;                ///< A remote server; for hosting, what to bind.
    std::string second_name;  ///< With two at this screen.
    /// The link's fingerprint is a new one of the server that had its address before.
    bool is_successor = false;
};

struct Invitation {
    std::string link;
    gomoku::net::Reach reach;
    bool browser_warns = false;  ///< It is https://, with a certificate that no authority issued.
};

/// Joins a Client to the world: its links, the profile, and the window's own server unless it uses a remote
/// one.
class ServerConnection {
public:
    /// Throws UnusableData or std::runtime_error if the window's own server cannot start.
    ServerConnection(const Destination& destination, Profile& profile, const std::string& name,
                     ClientListener& listener);

    /// Carries lines both ways. True if any arrived.
    bool pump(Millis now);
    /// Starts again after a failure or a halt, trusting this certificate if one is given.
    void reconnect(const std::string& fingerprint = {});

    Client& client() { return client_; }
    Venue venue() const { return venue_; }
    const Link& link() const { return link_; }
    /// Why the link is down, if it has failed.
    const std::optional<net::Down>& trouble() const { return players_.front().link().trouble(); }
    std::optional<Millis> round_trip() const { return players_.front().link().round_trip(); }
    std::vector<Invitation> invitations(const std::string& code);

private:
    Venue venue_;
    Profile& profile_;
    std::unique_ptr<OwnServer> own_server_;
    Link link_;
    std::vector<gomoku::net::OwnAddress> addresses_;
    ProfileGames games_;
    Client client_;
    std::list<PlayerLink> players_;
};

}  // namespace gomoku::client
