#include "client/desktop/server_connection.hpp"

#include <fmt/core.h>

#include <random>
#include <utility>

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
      certainty_(destination.certainty),
      typed_(destination.typed),
      internet_(destination.outside_link),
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
    if (venue_ == Venue::Remote) addresses_.push_back({link_.host, reach_of_host(link_.host)});
    for (Session* session : client_.sessions()) {
        const std::string token_name = own_token_name(venue_, !players_.empty());
        players_.emplace_back(*session, profile.keyring, link_, token_name, destination.is_successor,
                              certainty_);
    }
    if (!destination.link.code.empty()) client_.take_seat(destination.link.code);
}

bool ServerConnection::pump(Millis now) {
    bool arrived = false;
    for (PlayerLink& player : players_) arrived = player.receive(now) || arrived;
    client_.tick(now);
    arrived = follow_the_router() || arrived;
    follow_the_opponent();
    // A token is on disk before anything is done in its name.
    if (arrived) profile_.save();
    for (PlayerLink& player : players_) player.send();
    return arrived;
}

void ServerConnection::reconnect(const std::string& fingerprint) {
    for (PlayerLink& player : players_) player.reconnect(fingerprint);
}

std::vector<Invitation> ServerConnection::invitations_at(const Link& place) {
    const auto& welcome = client_.session().account().welcome();
    Link link = link_;
    link.code = place.code;
    link.tournament = place.tournament;
    if (venue_ == Venue::Remote && welcome) {
        link.fingerprint = welcome->fingerprint.value_or("");
        if (!is_fingerprint(link.fingerprint)) link.fingerprint.clear();
    }
    std::vector<gomoku::net::OwnAddress> addresses = addresses_;
    if (const std::string ipv6 = internet_.ipv6(); !ipv6.empty())
        addresses.insert(addresses.begin(), {ipv6, gomoku::net::Reach::Internet});
    const auto servers_link = venue_ == Venue::Remote && welcome ? welcome->link : internet_.link();
    return invitations_to(link, addresses, servers_link, welcome && welcome->private_server);
}

std::optional<std::string> ServerConnection::text_to_guess_from() const {
    const bool is_due = certainty_ == net::Certainty::GuessFollows && players_.front().link().found_nobody();
    return is_due ? std::optional(typed_) : std::nullopt;
}

std::optional<std::string> ServerConnection::guessed_from() {
    const bool is_unproven = certainty_ == net::Certainty::Guess && !client_.session().account().welcome();
    return is_unproven ? std::optional(typed_) : std::nullopt;
}

void ServerConnection::open_to_internet(bool open) {
    if (internet_.is_chosen() == open) return;
    internet_.choose(open);
    own_server_->open_to_internet(open);
    note_reach();
    profile_.save();
}

bool ServerConnection::follow_the_router() {
    if (!internet_.is_chosen()) return false;
    const auto& welcome = client_.session().account().welcome();
    if (!internet_.follow(own_server_->reach(), welcome ? welcome->link : std::nullopt)) return false;
    note_reach();
    return true;
}

void ServerConnection::follow_the_opponent() {
    const RoomView* view = client_.view();
    if (view == nullptr || !view->seat()) return;
    const auto& opponent = view->snapshot().seats[1 - *view->seat()];
    const bool was_away = std::exchange(opponent_is_away_, !opponent || !opponent->connected);
    if (was_away && !opponent_is_away_) has_new_address_ = false;
}

void ServerConnection::note_reach() {
    const Room* table = client_.table();
    games_.note_reach(table != nullptr ? table->code() : "", internet_.is_chosen(), internet_.last_link());
}

}  // namespace gomoku::client
