#pragma once

#include <list>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/hosting/internet_hosting.hpp"
#include "client/desktop/hosting/invitations.hpp"
#include "client/desktop/own_server.hpp"
#include "client/desktop/player_link.hpp"
#include "client/desktop/profile_games.hpp"
#include "client/session/client.hpp"

namespace gomoku::client {

struct Destination {
    Venue venue = Venue::Computer;
    Link link;                ///< A remote server; for hosting, what to bind.
    std::string second_name;  ///< With two at this screen.
    /// The link's fingerprint is a new one of the server that had its address before.
    bool is_successor = false;
    net::Certainty certainty = net::Certainty::Sure;
    std::string typed;         ///< The text that leaves room for a guess.
    std::string outside_link;  ///< That a hosted game had, when it is continued.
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
    /// A window stops serving when it closes, so it offers no slow games.
    bool takes_slow_games() const { return venue_ == Venue::Remote; }
    const Link& link() const { return link_; }
    /// Why the link is down, if it has failed.
    const std::optional<net::Down>& trouble() const { return players_.front().link().trouble(); }
    std::optional<Millis> round_trip() const { return players_.front().link().round_trip(); }
    std::vector<Invitation> invitations(const std::string& code) { return invitations_at({.code = code}); }
    std::vector<Invitation> tournament_invitations(const std::string& code) {
        return invitations_at({.tournament = code});
    }

    /// What was typed, if nobody is at its usual port and its guess has yet to be tried.
    std::optional<std::string> text_to_guess_from() const;
    /// What was typed, if this link is its guess and no server has answered there.
    std::optional<std::string> guessed_from();

    /// Only for hosting, and only ever at the player's word.
    void open_to_internet(bool open);
    InternetHosting& internet() { return internet_; }
    /// The links that were sent before lead nowhere now, and the opponent has not come back since.
    bool has_new_address() const { return has_new_address_; }
    void set_new_address(bool is_new) { has_new_address_ = is_new; }

private:
    std::vector<Invitation> invitations_at(const Link& place);
    void follow_the_opponent();
    bool follow_the_router();
    void note_reach();

    Venue venue_;
    net::Certainty certainty_;
    std::string typed_;
    InternetHosting internet_;
    bool has_new_address_ = false;
    bool opponent_is_away_ = false;
    Profile& profile_;
    std::unique_ptr<OwnServer> own_server_;
    Link link_;
    std::vector<gomoku::net::OwnAddress> addresses_;
    ProfileGames games_;
    Client client_;
    std::list<PlayerLink> players_;
};

}  // namespace gomoku::client
