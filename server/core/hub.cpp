#include "server/core/hub.hpp"

#include <fmt/core.h>

#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

namespace request = proto::request;
using proto::ReplyBody;

constexpr Millis sweep_interval{1000};
constexpr Millis expiry_interval = std::chrono::minutes(10);
constexpr std::size_t most_held_bytes = 32UL * 1024 * 1024;

/// Requests whose replies are large count as several.
int cost_of(const proto::Request& request) {
    const bool large = std::holds_alternative<request::JoinRoom>(request.body) ||
                       std::holds_alternative<request::CreateRoom>(request.body) ||
                       std::holds_alternative<request::ListRooms>(request.body);
    return large ? 3 : 1;
}

Error no_accounts() {
    return {ErrorCode::Unsupported, "this server has no accounts"};
}

}  // namespace

Hub::Hub(const Limits& limits, Archive& archive, Random random, std::optional<std::string> fingerprint)
    : limits_(limits),
      archive_(archive),
      random_(std::move(random)),
      fingerprint_(std::move(fingerprint)),
      sessions_(limits_, journal_),
      lobby_(journal_),
      rooms_(limits_, archive, random_, journal_, sessions_, lobby_),
      room_requests_(limits_, random_, sessions_, lobby_, rooms_) {}

void Hub::connected(ConnectionId connection, const std::string& address, Time now) {
    sessions_.open(connection, address, now);
}

void Hub::reply_regardless(const Session& session, const proto::Reply& reply) {
    journal_.emit_regardless(effect::Send{session.id, line_of(reply)});
}

void Hub::received(ConnectionId connection, std::string_view line, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) return;

    const auto decoded = proto::decode_request(line, limits_.json_depth);
    const auto* request = std::get_if<proto::Request>(&decoded);
    const proto::RequestId& id = request != nullptr ? request->id : std::get<proto::Reply>(decoded).re;
    if (auto objection = sessions_.admit(*session, request != nullptr ? cost_of(*request) : 1, now)) {
        reply_regardless(*session, {id, *objection});
        if (session->closing) sessions_.close(*session);
    } else if (request == nullptr) {
        reply_regardless(*session, std::get<proto::Reply>(decoded));
    } else if (std::holds_alternative<request::Ping>(request->body)) {
        reply_regardless(*session, {id, proto::reply::Ok{}});
    } else if (!session->player && !std::holds_alternative<request::Hello>(request->body)) {
        reply_regardless(*session, {id, Error{ErrorCode::HelloFirst, "say hello first"}});
    } else {
        respond(*session, *request, now);
    }
}

template <class Request>
ReplyBody Hub::answer(Session& session, const Request& request, Time now) {
    if constexpr (requires { room_requests_.answer(session, request, now); }) {
        return room_requests_.answer(session, request, now);
    } else {
        return no_accounts();
    }
}

void Hub::respond(Session& session, const proto::Request& request, Time now) {
    const std::size_t place = journal_.reserve_reply(session.id, request.id);
    try {
        journal_.fill_reply(
            place, std::visit([&](const auto& body) { return answer(session, body, now); }, request.body));
    } catch (const StoreFailure& failure) {
        // Every request does its reading before it changes anything.
        journal_.fill_reply(place, store_unavailable());
        journal_.emit_regardless(effect::Log{failure.what(), true});
    }
}

proto::reply::Welcome Hub::welcome(proto::PlayerInfo player, std::string token) const {
    proto::reply::Welcome welcome{.player = std::move(player), .token = std::move(token)};
    for (const RuleSet& rules : rule_sets()) welcome.rules.emplace_back(rules.id);
    for (const Opening opening : openings()) welcome.openings.emplace_back(id_of(opening));
    for (const std::string_view level : engine::level_ids()) welcome.bots.emplace_back(level);
    welcome.limits = {limits_.idle,         limits_.line_bytes,  limits_.name_chars, limits_.chat_chars,
                      limits_.chat_history, limits_.claim_after, limits_.first_move};
    welcome.fingerprint = fingerprint_;
    return welcome;
}

void Hub::set_player(Session& session, const proto::PlayerInfo& player) {
    journal_.on_failure([this, id = session.id, before = session.player] {
        if (Session* still_open = sessions_.find(id)) still_open->player = before;
    });
    session.player = player;
}

ReplyBody Hub::answer(Session& session, const request::Hello& request, Time now) {
    if (session.player) return Error{ErrorCode::NotAllowed, "you have said hello already"};
    if (request.protocol != proto::protocol_version) {
        return Error{ErrorCode::Unsupported,
                     fmt::format("this server speaks protocol {}", proto::protocol_version)};
    }
    proto::reply::Welcome reply;
    if (request.token) {
        const auto player = archive_.player_with_token(hash_token(*request.token));
        if (!player) return Error{ErrorCode::BadToken, "this server does not know that token"};
        reply = welcome(*player, *request.token);
        reply.rooms = rooms_.codes_of(player->id);
    } else {
        if (request.password) return no_accounts();
        if (!request.name) return Error{ErrorCode::BadRequest, "hello needs a name or a token"};
        std::string name = *request.name;
        if (auto objection = tidy_text(name, limits_.name_chars, "a name")) return *objection;
        if (auto objection =
                sessions_.spend(session.address->new_players, limits_.new_players, now, "new players")) {
            return *objection;
        }
        proto::PlayerInfo guest{new_id(random_), std::move(name)};
        reply = welcome(std::move(guest), new_token(random_));
        journal_.write(write::Player{reply.player, now});
        journal_.write(write::Token{hash_token(reply.token), reply.player.id, now});
    }
    set_player(session, reply.player);
    session.drop_at = now + limits_.idle;
    return reply;
}

ReplyBody Hub::answer(Session& session, const request::Rename& request, Time now) {
    proto::PlayerInfo player{session.player->id, request.name};
    if (auto objection = tidy_text(player.name, limits_.name_chars, "a name")) return *objection;
    journal_.write(write::Player{player, now});
    set_player(session, player);
    return proto::reply::Ok{};
}

ReplyBody Hub::answer(Session& /*session*/, const request::ListRooms& request, Time /*now*/) {
    if (request.limit.value_or(1) < 1) return Error{ErrorCode::BadRequest, "limit must be 1 or more"};
    return lobby_.page(request);
}

ReplyBody Hub::answer(Session& session, const request::WatchLobby& request, Time /*now*/) {
    const bool before = lobby_.set_watching(session.id, request.on);
    journal_.on_failure([this, id = session.id, before] {
        if (sessions_.find(id) != nullptr) lobby_.set_watching(id, before);
    });
    return proto::reply::Ok{};
}

void Hub::line_too_long(ConnectionId connection) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    const Error error{ErrorCode::TooLong,
                      fmt::format("a line may have {} bytes at most", limits_.line_bytes)};
    reply_regardless(*session, {{}, error});
    sessions_.close(*session);
}

void Hub::input_ended(ConnectionId connection) {
    Session* session = sessions_.find(connection);
    if (session != nullptr && !session->closing) sessions_.close(*session);
}

void Hub::disconnected(ConnectionId connection, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    lobby_.set_watching(connection, false);
    rooms_.disconnect(*session, now);
    sessions_.erase(connection);
}

void Hub::search_finished(const SearchTicket& ticket, const Action& action, Time now) {
    rooms_.finish_search(ticket, action, now);
}

Time Hub::next_wake() const {
    return std::min(next_sweep_, rooms_.next_wake().value_or(Time::max()));
}

void Hub::wake(Time now) {
    rooms_.wake(now);
    if (now < next_sweep_) return;
    next_sweep_ = now + sweep_interval;
    sessions_.sweep(now);
    if (now < next_expiry_) return;
    next_expiry_ = now + expiry_interval;
    try {
        if (rooms_.expire(now)) next_expiry_ = now;
    } catch (const StoreFailure& failure) {
        journal_.emit_regardless(effect::Log{failure.what(), true});
    }
}

void Hub::commit_failed(Time now) {
    journal_.commit_failed();
    rooms_.roll_back(now);
}

std::vector<Effect> Hub::take_effects() {
    std::vector<Effect> effects = journal_.take_effects();
    rooms_.release_settled();
    return effects;
}

bool Hub::is_congested() const {
    return journal_.held_bytes() > most_held_bytes;
}

}  // namespace gomoku::server
