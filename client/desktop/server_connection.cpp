#include "client/desktop/server_connection.hpp"

#include <fmt/core.h>

#include <random>

namespace gomoku::client {
namespace {

std::string random_key() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

Client::Options client_options(const Destination& destination, const std::string& name) {
    const Venue venue = destination.venue;
    return {name, venue == Venue::Hosted || venue == Venue::Remote,
            venue == Venue::Pair ? std::optional(destination.second_name) : std::nullopt};
}

/// The window's own servers change their ports, so their tokens go by these names.
std::string own_token_name(Venue venue, bool second_player) {
    if (venue == Venue::Remote) return {};
    if (venue == Venue::Hosted) return "hosted";
    return second_player ? "local-second" : "local";
}

}  // namespace

ServerConnection::ServerConnection(const Destination& destination, Profile& profile, const std::string& name,
                                   ClientListener& listener)
    : venue_(destination.venue),
      profile_(profile),
      own_server_(venue_ == Venue::Remote
                      ? nullptr
                      : std::make_unique<OwnServer>(venue_, destination.link, profile, name)),
      link_(own_server_ ? own_server_->link() : destination.link),
      games_(profile, venue_, link_),
      client_(client_options(destination, name), random_key, games_, listener) {
    if (venue_ == Venue::Hosted) {
        addresses_ = gomoku::net::own_addresses(destination.link.host);
        client_.session().login().use_host_key(own_server_->host_key());
    }
    if (venue_ == Venue::Remote) {
        const auto reach =
            link_.host == "localhost" ? gomoku::net::Reach::ThisMachine : gomoku::net::reach_of(link_.host);
        addresses_.push_back({link_.host, reach.value_or(gomoku::net::Reach::Internet)});
    }
    for (Session* session : client_.sessions()) {
        const std::string token_name = own_token_name(venue_, !players_.empty());
        players_.emplace_back(*session, profile.keyring, link_, token_name, destination.is_successor);
    }
    if (!destination.link.code.empty()) client_.take_seat(destination.link.code);
}

bool ServerConnection::pump(Millis now) {
    bool arrived = false;
    for (PlayerLink& player : players_) arrived = player.receive(now) || arrived;
    client_.tick(now);
    // A token is on disk before anything is done in its name.
    if (arrived) profile_.save();
    for (PlayerLink& player : players_) player.send();
    return arrived;
}

void ServerConnection::reconnect(const std::string& fingerprint) {
    for (PlayerLink& player : players_) player.reconnect(fingerprint);
}

std::vector<Invitation> ServerConnection::invitations(const std::string& code) {
    const auto& welcome = client_.session().account().welcome();
    Link link = link_;
    link.code = code;
    if (venue_ == Venue::Remote && welcome) {
        link.fingerprint = welcome->fingerprint.value_or("");
        if (!is_fingerprint(link.fingerprint)) link.fingerprint.clear();
    }
    // A browser's warning would stop a friend, but a private server's password must not go in the clear.
    const bool self_signed = !link.fingerprint.empty();
    const bool https = !self_signed || (welcome && welcome->private_server);

    std::vector<Invitation> invitations;
    for (const gomoku::net::OwnAddress& address : addresses_) {
        link.host = address.text;
        invitations.push_back({browser_link(link, https), address.reach, https && self_signed});
    }
    return invitations;
}

}  // namespace gomoku::client
