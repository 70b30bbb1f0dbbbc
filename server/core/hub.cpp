#include "server/core/hub.hpp"

#include <fmt/core.h>

#include <utility>

#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

namespace request = proto::request;

constexpr Millis sweep_interval{1000};
constexpr Millis expiry_interval = std::chrono::minutes(10);
constexpr std::size_t most_held_bytes = 32UL * 1024 * 1024;

constexpr std::size_t most_waiting_bytes = 256UL * 1024;

template <class... Kinds>
bool is_one_of(const proto::RequestBody& body) {
    return (std::holds_alternative<Kinds>(body) || ...);
}

/// Requests whose replies are large count as several.
int cost_of(const proto::Request& request) {
    using namespace request;
    if (is_one_of<Profile, ListGames, Leaderboard, ListPlayers, ListSanctions>(request.body)) return 5;
    return is_one_of<JoinRoom, CreateRoom, ListRooms, WatchLobby, ListSpectators>(request.body) ? 3 : 1;
}

template <class Request>
concept AboutRooms = requires(RoomRequests& rooms, Session& session, const Request& request) {
    rooms.answer(session, request, Time{});
};

bool is_about_people(const proto::Request& request) {
    return std::visit([]<class Request>(const Request&) { return !AboutRooms<Request>; }, request.body);
}

Waiting& waiting_of(Session& session) {
    if (!session.waiting) session.waiting = std::make_unique<Waiting>();
    return *session.waiting;
}

}  // namespace

Hub::Hub(const Limits& limits, Archive& archive, Random random, const Credentials& credentials)
    : limits_(limits),
      random_(std::move(random)),
      sessions_(limits_, journal_),
      people_(archive, journal_, sessions_, credentials.host_key),
      passwords_(limits_, sessions_),
      lobby_(journal_),
      results_(archive, journal_),
      rooms_(limits_, archive, random_, journal_, sessions_, lobby_, results_),
      room_requests_(limits_, random_, journal_, sessions_, people_, lobby_, results_, rooms_),
      club_{limits_,
            archive,
            random_,
            journal_,
            sessions_,
            people_,
            passwords_,
            lobby_,
            results_,
            rooms_,
            credentials.fingerprint},
      matchmaker_(club_, room_requests_) {}

void Hub::connected(ConnectionId connection, const std::string& address, Time now) {
    sessions_.open(connection, address, now);
}

void Hub::secured(ConnectionId connection) {
    if (Session* session = sessions_.find(connection)) session->secure = true;
}

void Hub::reply_regardless(const Session& session, const proto::Reply& reply) {
    journal_.emit_regardless(effect::Send{session.id, line_of(reply)});
}

void Hub::received(ConnectionId connection, std::string_view line, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
    if (session->waiting) {
        hold_line(*session, line, now);
    } else {
        take_line(*session, line, now);
    }
}

/// Requests take effect in the order sent. Only a ping goes ahead, so that a slow hash isn't taken for a dead
/// link.
void Hub::hold_line(Session& session, std::string_view line, Time now) {
    Waiting& waiting = *session.waiting;
    const auto decoded = proto::decode_request(line, limits_.json_depth);
    const auto* request = std::get_if<proto::Request>(&decoded);
    if (request != nullptr && is_one_of<request::Ping>(request->body) && waiting.job &&
        waiting.lines.empty()) {
        return take_line(session, line, now);
    }
    waiting.lines.emplace_back(line);
    waiting.bytes += line.size() + sizeof(std::string);
    if (waiting.bytes <= most_waiting_bytes + limits_.line_bytes) return;
    reply_regardless(session, {{}, too_many("requests", Millis{1000})});
    sessions_.close(session);
}

void Hub::take_line(Session& session, std::string_view line, Time now) {
    auto decoded = proto::decode_request(line, limits_.json_depth);
    auto* request = std::get_if<proto::Request>(&decoded);
    const proto::RequestId& id = request != nullptr ? request->id : std::get<proto::Reply>(decoded).re;
    if (auto objection = sessions_.admit(session, request != nullptr ? cost_of(*request) : 1, now)) {
        reply_regardless(session, {id, *objection});
        if (session.closing) sessions_.close(session);
    } else if (request == nullptr) {
        reply_regardless(session, std::get<proto::Reply>(decoded));
    } else if (is_one_of<request::Ping>(request->body)) {
        reply_regardless(session, {id, proto::reply::Ok{}});
    } else if (is_about_people(*request) && !people_.is_settled()) {
        waiting_of(session).request = std::move(*request);
        queued_.push_back(session.id);
    } else {
        respond(session, *request, now);
    }
}

template <class Request>
Response Hub::dispatch(Session& session, const Request& request, Time now) {
    if constexpr (AboutRooms<Request>) {
        return room_requests_.answer(session, request, now);
    } else if constexpr (requires { matchmaker_.answer(session, request, now); }) {
        return matchmaker_.answer(session, request, now);
    } else if constexpr (std::is_same_v<Request, request::Ping>) {
        return proto::reply::Ok{};
    } else {
        return answer(club_, session, request, now);
    }
}

void Hub::respond(Session& session, const proto::Request& request, Time now) {
    if (session.person == nullptr && !is_one_of<request::Hello>(request.body)) {
        return reply_regardless(session, {request.id, Error{ErrorCode::HelloFirst, "say hello first"}});
    }
    const std::size_t place = journal_.reserve_reply(session.id, request.id);
    const std::size_t replayed_before = rooms_.events_replayed();
    try {
        Response response =
            std::visit([&](const auto& body) { return dispatch(session, body, now); }, request.body);
        if (auto* reply = std::get_if<proto::ReplyBody>(&response)) {
            if (is_one_of<request::PlayMove>(request.body) && !std::holds_alternative<Error>(*reply))
                ++moves_taken_;
            const std::size_t bytes = journal_.fill_reply(place, std::move(*reply));
            return sessions_.charge_work(session, bytes, rooms_.events_replayed() - replayed_before, now);
        }
        Waiting& waiting = waiting_of(session);
        waiting.request = request;
        waiting.job = std::get<PasswordJob>(std::move(response));
        waiting.verdict.reset();
        journal_.postpone_reply(
            place, effect::HashPasswords{session.id, std::make_unique<PasswordJob>(*waiting.job)});
    } catch (const StoreFailure& failure) {
        // Every request does its reading before it changes anything.
        journal_.fill_reply(place, store_unavailable());
        journal_.emit_regardless(effect::Log{failure.what(), true});
    }
}

void Hub::passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Time now) {
    passwords_.job_finished();
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    session->waiting->verdict = std::move(verdict);
    queued_.push_back(connection);
    resume_queued(now);
}

void Hub::resume_queued(Time now) {
    while (!queued_.empty() && people_.is_settled()) {
        Session* session = sessions_.find(queued_.front());
        queued_.pop_front();
        if (session != nullptr && !session->closing) resume(*session, now);
    }
}

/// Answers the request that waited, then those behind it until one has to wait again.
void Hub::resume(Session& session, Time now) {
    Waiting& waiting = *session.waiting;
    respond(session, *std::exchange(waiting.request, std::nullopt), now);
    while (!waiting.request && !waiting.lines.empty() && !session.closing) {
        waiting.job.reset();
        waiting.verdict.reset();
        const std::string line = std::move(waiting.lines.front());
        waiting.lines.pop_front();
        waiting.bytes -= line.size() + sizeof(std::string);
        take_line(session, line, now);
    }
    if (waiting.request) return;
    if (waiting.input_ended && !session.closing) sessions_.close(session);
    session.waiting.reset();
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
    if (session == nullptr || session->closing) return;
    if (session->waiting) {
        session->waiting->input_ended = true;
    } else {
        sessions_.close(*session);
    }
}

void Hub::disconnected(ConnectionId connection, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    lobby_.set_watching(connection, false);
    rooms_.disconnect(*session, now);
    people_.sign_out(*session);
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
    matchmaker_.sweep(now);
    passwords_.forget_the_quiet(now);
    results_.forget_unheld();
    if (now < next_expiry_) return;
    next_expiry_ = now + expiry_interval;
    try {
        if (rooms_.expire(now)) next_expiry_ = now;
    } catch (const StoreFailure& failure) {
        journal_.emit_regardless(effect::Log{failure.what(), true});
    }
}

void Hub::committed(Time now) {
    journal_.committed();
    resume_queued(now);
}

void Hub::commit_failed(Time now) {
    journal_.commit_failed();
    rooms_.roll_back(now);
    resume_queued(now);
}

std::vector<Effect> Hub::take_effects() {
    std::vector<Effect> effects = journal_.take_effects();
    rooms_.release_settled();
    return effects;
}

Census Hub::census() const {
    return {sessions_.count(), people_.online().size(), rooms_.count(), rooms_.count_games(),
            matchmaker_.count()};
}

bool Hub::is_congested() const {
    return journal_.held_bytes() > most_held_bytes;
}

}  // namespace gomoku::server
