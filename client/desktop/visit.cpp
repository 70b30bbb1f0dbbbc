#include "client/desktop/visit.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <random>
#include <utility>

#include "server/app/server.hpp"
#include "server/core/store.hpp"

namespace gomoku::client {
namespace {

constexpr std::size_t most_unfinished = 200;

std::string random_key() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}{:08x}", random(), random(), random());
}

std::unique_ptr<server::Server> serve(server::Config config) try {
    try {
        return std::make_unique<server::Server>(config);
    } catch (const server::PortInUse&) {
        config.port = 0;
        return std::make_unique<server::Server>(config);
    }
} catch (const std::runtime_error& error) {
    // A bad certificate or key has no type of its own, but is named.
    const bool in_its_files =
        dynamic_cast<const server::StoreFailure*>(&error) != nullptr ||
        std::string_view(error.what()).find(config.data.string() + "/") != std::string_view::npos;
    if (in_its_files) throw UnusableData(error.what());
    throw;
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
                          .data = profile_.server_folder(venue())};
    config.name = name;
    config.discoverable = hosting && profile_.preferences.game.listed;
    config.limits.trusted = !hosting;
    server_ = serve(config);
    own.host = config.host.empty() || config.host == "0.0.0.0" ? "127.0.0.1"
               : config.host == "::"                           ? "::1"
                                                               : config.host;
    own.port = server_->port();
    own.fingerprint = server_->fingerprint().value_or("");
    if (!hosting) return;
    addresses_ = net::own_addresses(config.host);
}

void Visit::add_player(const std::string& token_key, const std::string& name) {
    players_.push_back({TokenKeeper(profile_.keyring, token_key), Session({name}, random_key)});
    if (venue() == Venue::Remote) players_.back().tokens.expect(link().fingerprint);
}

/// A server with a certificate of its own is known by that: its seats outlast a change of address, and an
/// impostor at the same address gets no token.
void Visit::recognise(Player& player, const std::string& certificate) {
    profile_.keyring.certificates[address_of(link())] = certificate;
    player.tokens.recognise(certificate == net::by_authority ? address_of(link()) : certificate);
    player.tokens.expect("");
}

/// False if the server knows the player by another token, which needs a new link.
bool Visit::keep_token(Player& player) {
    const Session& session = player.session;
    if (!session.greeted() || !session.identity().token) return true;
    return player.tokens.keep(*session.identity().token,
                              player.plain ? session.welcome()->fingerprint.value_or("") : "");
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
            if (!keep_token(player)) {
                player.session.link_down();
                player.connection->drop();
            }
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
            player.plain = venue() == Venue::Remote && up->certificate.empty();
            player.session.use_token(player.tokens.offer());
            // The server that had no such room may not be the one that answers now.
            if (player.session.entry_refusal() == proto::ErrorCode::NoSuchRoom && !link().code.empty())
                player.session.join_room(link().code);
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
    // A token is on disk before anything is done in its name.
    if (!reports.empty()) profile_.save();
    for (std::string& line : player.session.take_outgoing()) player.connection->send(std::move(line));
    if (player.session.wants_new_link() && !std::exchange(player.dropping, true)) player.connection->drop();
    return !reports.empty();
}

void Visit::halt(Player& player) {
    if (player.session.dismissal() == proto::Dismissal::LoggedOut) player.tokens.drop();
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
    changed = (shared() && look_out(now)) || changed;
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

std::string Visit::stated_fingerprint() const {
    const auto& welcome = players_.front().session.welcome();
    return venue() == Venue::Remote && welcome ? welcome->fingerprint.value_or("") : "";
}

/// A server may change its address, and another may take it.
bool Visit::is_on_this_server(const UnfinishedGame& game) const {
    if (game.venue != venue()) return false;
    if (venue() != Venue::Remote) return true;
    if (game.fingerprint.empty() || !players_.front().session.welcome())
        return game.address == address_of(link());
    return game.fingerprint == stated_fingerprint();
}

bool Visit::is_here(const UnfinishedGame& game) const {
    return is_on_this_server(game) && game.code == link().code;
}

bool Visit::met_another_server() const {
    return std::ranges::any_of(profile_.keyring.unfinished, [&](const UnfinishedGame& game) {
        return game.address == address_of(link()) && game.code == link().code && !is_on_this_server(game);
    });
}

/// Where the player may have a game in play.
std::vector<std::string> Visit::rooms_against_people() const {
    std::vector<std::string> codes;
    for (const UnfinishedGame& game : profile_.keyring.unfinished) {
        if (is_on_this_server(game) && game.bot.empty() && !game.key.empty()) codes.push_back(game.code);
    }
    // An account may be playing in another window.
    const Session& own = players_.front().session;
    if (!own.lobby()) return codes;
    for (const proto::RoomEntry& entry : *own.lobby()) {
        const auto& [first, second] = entry.seats;
        if (!first || !first->player || !second || !second->player) continue;
        if (first->player->id == own.welcome()->player.id || second->player->id == own.welcome()->player.id)
            codes.push_back(entry.code);
    }
    return codes;
}

std::optional<std::string> Visit::live_game() const {
    const auto& room = players_.front().session.room();
    for (const std::string& code : rooms_against_people()) {
        const bool in_sight = room && room->snapshot().code == code;
        if (in_sight ? room->result() == nullptr : !lookout_.is_over(code)) return code;
    }
    return std::nullopt;
}

bool Visit::look_out(Millis now) {
    std::vector<std::string> codes = rooms_against_people();
    std::erase(codes, link().code);
    const auto ending = lookout_.follow(players_.front().session, codes, now);
    if (!ending) return false;
    std::erase_if(profile_.keyring.unfinished, [&](const UnfinishedGame& game) {
        const bool ended = is_on_this_server(game) && game.code == ending->code;
        if (ended) close_record(game, ending->room, now);
        return ended;
    });
    return true;
}

/// The library's copy gets its last moves and its result, unless the room has lost them.
void Visit::close_record(const UnfinishedGame& game, const std::optional<proto::Snapshot>& room, Millis now) {
    for (const int seat : {0, 1}) {
        if (!room || !room->game || !room->seats[seat]) continue;
        if (GameLibrary::key_of(game.code, room->game->id, seat) != game.key) continue;
        if (const auto view = RoomView::from(*room, seat, now)) Scribe().follow(*view, false, profile_);
    }
    profile_.void_game(game.key);
}

void Visit::forget_game() {
    std::erase_if(profile_.keyring.unfinished, [&](const UnfinishedGame& game) { return is_here(game); });
}

void Visit::note_unfinished() {
    const Session& own = players_.front().session;
    for (const UnfinishedGame& game : profile_.keyring.unfinished) {
        if (own.entry_refusal() == proto::ErrorCode::NoSuchRoom && is_here(game))
            profile_.void_game(game.key);
    }
    if (own.entry_refusal() == proto::ErrorCode::NoSuchRoom ||
        own.entry_refusal() == proto::ErrorCode::RoomFull)
        forget_game();
    // Until it is entered again, the room may be an earlier server's.
    if (!own.room() || (own.greeted() && !own.online())) return;
    const RoomView& room = *own.room();
    destination_.link.code = room.snapshot().code;
    forget_game();
    const bool local = venue() == Venue::Computer || venue() == Venue::Pair;
    if (!room.seat() || room.result() != nullptr || (local && room.board().stone_count() == 0)) return;
    UnfinishedGame game{venue(), venue() == Venue::Remote ? address_of(link()) : "", link().code};
    game.key = scribe_.key();
    game.fingerprint = stated_fingerprint();
    if (venue() == Venue::Hosted) game.port = link().port;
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
    invite.fingerprint = stated_fingerprint();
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
