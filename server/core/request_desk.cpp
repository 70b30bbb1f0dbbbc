#include "server/core/request_desk.hpp"

#include <fmt/core.h>

#include "proto/codec.hpp"

namespace gomoku::server {
namespace {

namespace request = proto::request;

constexpr Millis pause_before_a_keepalive{500};
constexpr std::size_t most_waiting_bytes = 256UL * 1024;
constexpr std::size_t most_waiting_bytes_if_trusted = 16UL * 1024 * 1024;

template <class Kind>
bool is_a(const proto::Request& request) {
    return std::holds_alternative<Kind>(request.body);
}

/// A ping that follows a pause asks whether the link is alive. One that is sent along with other requests
/// keeps its place, since a client that gives no ids has only the order of the replies to go by.
bool is_keepalive(const Session& session, const proto::RequestId& id, Instant now) {
    return id != proto::RequestId{} && now - session.last_request_at >= pause_before_a_keepalive;
}

Waiting& waiting_of(Session& session) {
    if (!session.waiting) session.waiting = std::make_unique<Waiting>();
    return *session.waiting;
}

}  // namespace

void RequestDesk::reply_regardless(Session& session, const proto::Reply& reply) {
    session.last_reply_stage = journal_.open_stage();
    journal_.emit_regardless(effect::Send{session.id, line_of(reply)});
}

void RequestDesk::received(ConnectionId connection, std::string_view line, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
    if (session->waiting) {
        hold_line(*session, line, now);
    } else {
        take_line(*session, line, now);
    }
}

/// Requests take effect in the order sent. Only a ping goes ahead, so that a slow hash or disk isn't taken
/// for a dead link.
void RequestDesk::hold_line(Session& session, std::string_view line, Time now) {
    Waiting& waiting = *session.waiting;
    const auto decoded = proto::decode_request(line, limits_.json_depth);
    const auto* request = std::get_if<proto::Request>(&decoded);
    if (request == nullptr || !is_a<request::Ping>(*request)) {
        session.last_request_at = clock_.instant();
    } else if (is_keepalive(session, request->id, clock_.instant()) ||
               (waiting.job && waiting.lines.empty())) {
        return take_line(session, line, now);
    }
    waiting.lines.emplace_back(line);
    waiting.bytes += line.size() + sizeof(std::string);
    if (waiting.bytes <=
        (limits_.trusted ? most_waiting_bytes_if_trusted : most_waiting_bytes) + limits_.line_bytes)
        return;
    reply_regardless(session, {{}, too_many("requests", Millis{1000})});
    sessions_.close(session);
}

void RequestDesk::take_line(Session& session, std::string_view line, Time now) {
    auto decoded = proto::decode_request(line, limits_.json_depth);
    auto* request = std::get_if<proto::Request>(&decoded);
    const proto::RequestId& id = request != nullptr ? request->id : std::get<proto::Reply>(decoded).re;

    const int cost = request != nullptr ? proto::cost_of(request->body) : 1;
    const bool can_wait = request != nullptr && is_a<request::ExportData>(*request);
    if (auto objection = sessions_.admit(session, cost, can_wait, now)) {
        reply_regardless(session, {id, *objection});
        if (session.closing) sessions_.close(session);
    } else if (request == nullptr) {
        reply_regardless(session, std::get<proto::Reply>(decoded));
    } else if (is_a<request::Ping>(*request)) {
        answer_ping(session, id);
    } else {
        session.last_request_at = clock_.instant();
        respond(session, std::move(*request), now);
    }
}

void RequestDesk::answer_ping(Session& session, const proto::RequestId& id) {
    const proto::Reply pong{id, proto::reply::Ok{}};
    if (journal_.is_settled(session.last_reply_stage) || is_keepalive(session, id, clock_.instant())) {
        journal_.emit_at_once(effect::Send{session.id, line_of(pong)});
    } else {
        reply_regardless(session, pong);
    }
}

/// Answers the request, or parks it until the rows or the hash that it needs have come.
void RequestDesk::respond(Session& session, proto::Request request, Time now) {
    if (session.person == nullptr && !is_a<request::Hello>(request)) {
        return reply_regardless(session, {request.id, Error{ErrorCode::HelloFirst, "say hello first"}});
    }
    const std::size_t place = journal_.reserve_reply(session.id, request.id);
    const std::size_t held_before = journal_.held_bytes();
    const std::size_t replayed_before = rooms_.events_replayed();
    Reads::Progress rows = session.waiting ? std::move(session.waiting->rows) : Reads::Progress{};
    std::optional<Response> response;
    try {
        reads_.attempt(rows, [&] { response = answer_(session, request, now); });
    } catch (const StoreFailure& failure) {
        // Every request does its reading before it changes anything.
        response = store_unavailable();
        journal_.emit_regardless(effect::Log{failure.what(), true});
    }

    if (auto* reply = response ? std::get_if<proto::ReplyBody>(&*response) : nullptr) {
        if (is_a<request::PlayMove>(request) && !std::holds_alternative<Error>(*reply)) {
            movers_.push_back(session.id);
            // The opponent paces these, and a program may have many games on one connection.
            session.requests.charge(limits_.requests, now, -1);
        }
        session.last_reply_stage = journal_.open_stage();
        journal_.fill_reply(place, std::move(*reply));
        return sessions_.charge_work(*session.address, journal_.held_bytes() - held_before,
                                     rooms_.events_replayed() - replayed_before, now);
    }

    journal_.postpone_reply(place);
    Waiting& waiting = waiting_of(session);
    waiting.request = std::move(request);
    waiting.rows = std::move(rows);
    if (!response)
        return Reads::wait(waiting.rows, [this, id = session.id](Time later) { resume(id, later); });
    waiting.job = std::get<PasswordJob>(std::move(*response));
    waiting.verdict.reset();
    journal_.emit_at_once(effect::HashPasswords{session.id, std::make_unique<PasswordJob>(*waiting.job)});
}

void RequestDesk::passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    session->waiting->verdict = std::move(verdict);
    resume(connection, now);
}

/// Answers the request that waited, then those behind it until one has to wait again or has had its share.
void RequestDesk::resume(ConnectionId connection, Time now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    Waiting& waiting = *session->waiting;
    if (waiting.request) respond(*session, *std::exchange(waiting.request, std::nullopt), now);

    constexpr int most_at_once = 8;
    for (int taken = 0; !waiting.request && !waiting.lines.empty() && !session->closing; ++taken) {
        waiting.rows = {};
        waiting.job.reset();
        waiting.verdict.reset();
        if (taken == most_at_once)
            return reads_.queue([this, connection](Time later) { resume(connection, later); });
        const std::string line = std::move(waiting.lines.front());
        waiting.lines.pop_front();
        waiting.bytes -= line.size() + sizeof(std::string);
        take_line(*session, line, now);
    }
    if (waiting.request) return;
    if (waiting.input_ended && !session->closing) sessions_.close(*session);
    session->waiting.reset();
}

void RequestDesk::line_too_long(ConnectionId connection) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    const Error error{ErrorCode::TooLong,
                      fmt::format("a line may have {} bytes at most", limits_.line_bytes)};
    reply_regardless(*session, {{}, error});
    sessions_.close(*session);
}

void RequestDesk::input_ended(ConnectionId connection) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    if (session->waiting) {
        session->waiting->input_ended = true;
    } else {
        sessions_.close(*session);
    }
}

}  // namespace gomoku::server
