#include "client/screens/visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "server/app/server.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_unfinished = 200;

std::string random_key() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

std::optional<std::string> token_under(const Keyring& keyring, const std::string& key) {
    return keyring.tokens.contains(key) ? std::optional(keyring.tokens.at(key)) : std::nullopt;
}

proto::Rev rev_of(const Session& session) {
    return session.room() && session.room()->snapshot().game ? session.room()->snapshot().game->rev : -1;
}

}  // namespace

Visit::Visit(Destination destination, Profile& profile, const std::string& name)
    : destination_(std::move(destination)), profile_(profile) {
    if (venue() != Venue::Remote) start_server(name);
    // The window's own servers change their ports, so their tokens go by their folders.
    add_player(venue() == Venue::Remote   ? address_of(link())
               : venue() == Venue::Hosted ? "hosted"
                                          : "local",
               name);
    if (venue() == Venue::Pair) add_player("local-second", destination_.second_name);
    if (!link().code.empty()) session().join_room(link().code);
    reconnect();
}

Visit::~Visit() {
    for (Player& player : players_) {
        if (!player.connection) continue;
        for (std::string& line : player.session.take_outgoing()) player.connection->send(std::move(line));
    }
}

void Visit::start_server(const std::string& name) {
    Link& own = destination_.link;
    const bool hosting = venue() == Venue::Hosted;
    server::Config config{.host = hosting ? own.host : "127.0.0.1",
                          .port = hosting ? own.port : std::uint16_t{0},
                          .data = profile_.folder() / (hosting ? "hosted" : "local")};
    config.name = name;
    config.discoverable = hosting && profile_.preferences.game.listed;
    config.limits.trusted = !hosting;
    try {
        server_ = std::make_unique<server::Server>(config);
    } catch (const server::PortInUse&) {
        config.port = 0;
        server_ = std::make_unique<server::Server>(config);
    }
    own.host = config.host.empty() || config.host == "0.0.0.0" ? "127.0.0.1"
               : config.host == "::"                           ? "::1"
                                                               : config.host;
    own.port = server_->port();
    own.fingerprint = server_->fingerprint().value_or("");
    if (!hosting) return;
    addresses_ = net::own_addresses(config.host);
    profile_.keyring.hosted_port = own.port;
}

void Visit::add_player(const std::string& token_key, const std::string& name) {
    players_.push_back({token_key, Session({name, token_under(profile_.keyring, token_key)}, random_key)});
}

/// A server with a certificate of its own is known by that: its seats outlast a change of address, and an
/// impostor at the same address gets no token.
void Visit::recognise(Player& player, const std::string& certificate) {
    profile_.keyring.certificates[address_of(link())] = certificate;
    player.token_key = certificate == net::by_authority ? address_of(link()) : certificate;
    player.session.use_token(token_under(profile_.keyring, player.token_key));
}

void Visit::reconnect(const std::string& fingerprint) {
    if (!fingerprint.empty()) destination_.link.fingerprint = fingerprint;
    net::Target target{link().host, link().port, link().fingerprint};
    const auto& known = profile_.keyring.certificates;
    if (known.contains(address_of(link()))) target.known_certificate = known.at(address_of(link()));
    for (Player& player : players_) {
        player.session.link_down();
        player.trouble.reset();
        player.connection = std::make_unique<net::Connection>(target);
    }
}

bool Visit::exchange(Player& player, Millis now) {
    if (!player.connection) return false;
    auto reports = player.connection->take_reports();
    for (net::Report& report : reports) {
        if (const auto* line = std::get_if<net::Line>(&report)) {
            const bool was_in_room = player.session.room().has_value();
            player.session.receive(line->text, now);
            if (was_in_room && player.session.entry_refusal() == proto::ErrorCode::NotAllowed)
                removed_ = true;
            if (player.session.dismissal() || player.session.hello_refusal()) {
                halt(player);
                return true;
            }
        } else if (const auto* trip = std::get_if<net::RoundTrip>(&report)) {
            round_trip_ = trip->time;
        } else if (const auto* up = std::get_if<net::Up>(&report)) {
            if (venue() == Venue::Remote && !up->certificate.empty()) recognise(player, up->certificate);
            player.dropping = false;
            player.session.link_up(now);
        } else {
            player.trouble = std::get<net::Down>(std::move(report));
            player.session.link_down();
            round_trip_.reset();
        }
    }
    player.session.tick(now);
    if (player.session.online()) player.trouble.reset();
    if (const auto& token = player.session.identity().token; token && player.session.welcome()) {
        profile_.keyring.tokens[player.token_key] = *token;
    }
    // A token is on disk before anything is done in its name.
    if (!reports.empty()) profile_.save();
    for (std::string& line : player.session.take_outgoing()) player.connection->send(std::move(line));
    if (player.session.wants_new_link() && !std::exchange(player.dropping, true)) player.connection->drop();
    return !reports.empty();
}

void Visit::halt(Player& player) {
    if (!player.session.identity().token) profile_.keyring.tokens.erase(player.token_key);
    player.connection.reset();
    player.trouble.reset();
    player.session.link_down();
    player.session.watch_lobby(false);
    round_trip_.reset();
}

void Visit::act_as_host() {
    Session& own = session();
    if (halted() && own.hello_refusal() == proto::ErrorCode::PrivateServer) {
        own.use_server_password(server_->host_key());
        reconnect();
    }
    if (!own.welcome() || own.welcome()->host) return;
    if (std::exchange(made_host_, own.welcome()->player.id) != own.welcome()->player.id)
        own.ask(proto::request::BecomeHost{server_->host_key()}, Session::Tell::Refusal);
}

bool Visit::pump(Millis now) {
    bool changed = false;
    for (Player& player : players_) changed = exchange(player, now) || changed;
    if (!changed) return false;
    if (venue() == Venue::Hosted) act_as_host();
    if (venue() == Venue::Pair) seat_second_player();
    if (venue() == Venue::Remote && session().welcome()) profile_.keyring.recent_address = address_of(link());
    if (const auto& room = players_.front().session.room())
        scribe_.follow(*room, venue() == Venue::Pair, profile_);
    note_unfinished();
    profile_.save();
    return true;
}

/// The second player follows the first into the room, and at one screen nobody needs asking.
void Visit::seat_second_player() {
    const auto& room = players_.front().session.room();
    if (room && second_players_room_ != room->snapshot().code) {
        second_players_room_ = room->snapshot().code;
        players_.back().session.join_room(second_players_room_);
    }
    for (Player& player : players_) {
        if (!player.session.room() || !player.session.settled()) continue;
        for (const proto::OpenOffer& offer : player.session.room()->snapshot().offers) {
            if (offer.seat != player.session.room()->seat()) player.session.answer(offer.what, true);
        }
    }
}

Session& Visit::session() {
    Session& first = players_.front().session;
    Session& last = players_.back().session;
    if (!first.room() || !last.room()) return first;
    // The turn passes only once both have heard of it.
    const proto::Turn* turn = (rev_of(first) <= rev_of(last) ? first : last).room()->turn();
    return turn != nullptr && turn->seat == last.room()->seat() ? last : first;
}

Session& Visit::waiting_session() {
    return &session() == &players_.front().session ? players_.back().session : players_.front().session;
}

void Visit::enter_room(const std::string& code, bool watch) {
    destination_.link.code = code;
    removed_ = false;
    session().join_room(code, watch);
}

void Visit::leave_room() {
    if (session().room() && session().room()->turn() == nullptr && session().online()) forget_game();
    for (Player& player : players_) player.session.leave_room();
    removed_ = false;
    second_players_room_.clear();
    destination_.link.code.clear();
}

bool Visit::is_here(const UnfinishedGame& game) const {
    const std::string address = venue() == Venue::Remote ? address_of(link()) : "";
    return game.venue == venue() && game.address == address && game.code == link().code;
}

std::optional<std::string> Visit::live_game() const {
    const std::string address = venue() == Venue::Remote ? address_of(link()) : "";
    for (const UnfinishedGame& game : profile_.keyring.unfinished) {
        if (game.venue == venue() && game.address == address && game.bot.empty() && !game.key.empty())
            return game.code;
    }
    // An account may be playing in another window.
    const Session& own = players_.front().session;
    if (!own.lobby()) return std::nullopt;
    for (const proto::RoomEntry& entry : *own.lobby()) {
        const auto& [first, second] = entry.seats;
        if (!first || !first->player || !second || !second->player) continue;
        if (first->player->id == own.welcome()->player.id || second->player->id == own.welcome()->player.id)
            return entry.code;
    }
    return std::nullopt;
}

/// The room has gone, so the copy in the library will never get its result.
void Visit::void_lost_game() {
    for (const UnfinishedGame& game : profile_.keyring.unfinished) {
        const auto name = is_here(game) ? profile_.games().name_with(game.key) : std::nullopt;
        auto kept = name ? profile_.games().read(*name) : std::nullopt;
        if (!kept || kept->record.result) continue;
        kept->record.result = records::Result{};
        profile_.keep(game.key, *kept);
    }
}

void Visit::forget_game() {
    std::erase_if(profile_.keyring.unfinished, [&](const UnfinishedGame& game) { return is_here(game); });
}

void Visit::note_unfinished() {
    const Session& own = players_.front().session;
    if (own.entry_refusal() == proto::ErrorCode::NoSuchRoom) void_lost_game();
    if (own.entry_refusal() == proto::ErrorCode::NoSuchRoom ||
        own.entry_refusal() == proto::ErrorCode::RoomFull)
        forget_game();
    if (!own.room()) return;
    const RoomView& room = *own.room();
    destination_.link.code = room.snapshot().code;
    forget_game();
    const bool local = venue() == Venue::Computer || venue() == Venue::Pair;
    if (!room.seat() || room.result() != nullptr || (local && room.board().stone_count() == 0)) return;
    UnfinishedGame game{venue(), venue() == Venue::Remote ? address_of(link()) : "", link().code};
    game.key = scribe_.key();
    game.rules = room.snapshot().settings.rules;
    if (const auto& opponent = room.snapshot().seats[1 - *room.seat()]) {
        game.opponent = opponent->player ? opponent->player->name : "";
        game.bot = opponent->bot.value_or("");
    }
    auto& games = profile_.keyring.unfinished;
    games.insert(games.begin(), std::move(game));
    games.resize(std::min(games.size(), most_unfinished));
}

std::vector<Invitation> Visit::invitations(const std::string& code) const {
    Link invite = link();
    invite.code = code;
    std::vector<Invitation> invitations;
    for (const net::OwnAddress& address : addresses_) {
        invite.host = address.text;
        invitations.push_back({to_text(invite), address.reach});
    }
    if (venue() != Venue::Remote) return invitations;
    const auto& welcome = players_.front().session.welcome();
    invite.fingerprint = welcome ? welcome->fingerprint.value_or("") : "";
    if (!parse_link(to_text(invite))) invite.fingerprint.clear();
    const auto reach = invite.host == "localhost" ? net::Reach::ThisMachine : net::reach_of(invite.host);
    return {{to_text(invite), reach.value_or(net::Reach::Internet)}};
}

std::vector<Notice> Visit::take_notices() {
    std::vector<Notice> notices;
    for (Player& player : players_)
        std::ranges::move(player.session.take_notices(), std::back_inserter(notices));
    return notices;
}

}  // namespace gomoku::client
