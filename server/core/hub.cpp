#include "server/core/hub.hpp"

#include <fmt/core.h>

#include <utility>

#include "proto/codec.hpp"
#include "server/core/lobby/lobby_requests.hpp"
#include "server/core/people/accounts.hpp"
#include "server/core/people/directory.hpp"
#include "server/core/people/following.hpp"
#include "server/core/people/greeting.hpp"
#include "server/core/people/moderation.hpp"
#include "server/core/rooms/listing/my_games.hpp"
#include "server/core/tournaments/tournaments.hpp"

namespace gomoku::server {
namespace {

namespace request = proto::request;

constexpr Millis sweep_interval{1000};
constexpr Millis forgetting_interval{10'000};
constexpr Millis pause_before_a_keepalive{500};
constexpr std::size_t most_held_bytes = 32UL * 1024 * 1024;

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

Hub::Hub(const Limits& limits, const StartingState& stored, Instant now, Calendar calendar, Random random,
         const Credentials& credentials)
    : limits_(limits),
      clock_(stored.running_time, now, limits.stall, std::move(calendar)),
      random_(std::move(random)),
      reads_(journal_),
      sessions_(limits_, journal_),
      followers_(journal_),
      seek_followers_(journal_, proto::event::SeeksChanged{}, sweep_interval),
      arrivals_(limits_, clock_, journal_),
      ratings_(clock_, journal_, reads_),
      people_(journal_, reads_, sessions_, followers_, arrivals_, ratings_, stored, credentials.host_key),
      slow_invitations_(limits_, clock_, journal_, reads_, people_, seek_followers_),
      passwords_(limits_, sessions_),
      lobby_feed_(limits_, journal_, sessions_),
      lobby_(journal_, lobby_feed_),
      lobby_chat_(limits_, journal_, people_, lobby_feed_, stored.lobby_chat),
      rooms_(limits_, clock_, random_, journal_, reads_, sessions_, people_, followers_, lobby_, ratings_,
             stored.last_room_id),
      starter_(limits_, random_, reads_, sessions_, ratings_, rooms_),
      eraser_(journal_, reads_, people_, rooms_),
      room_requests_(limits_, journal_, reads_, sessions_, people_, lobby_, rooms_, starter_),
      club_{
          limits_,     clock_,          random_,           journal_,   reads_,      sessions_,
          ratings_,    people_,         followers_,        passwords_, lobby_feed_, lobby_,
          lobby_chat_, seek_followers_, slow_invitations_, rooms_,     eraser_,     credentials.fingerprint},
      matchmaker_(club_, room_requests_, starter_),
      housekeeping_(club_),
      previews_(club_, room_requests_),
      data_export_(club_),
      tournaments_(std::make_unique<Tournaments>(club_, starter_, stored.tournaments)) {
    slow_invitations_.on_change(
        [this](const std::string& id) { rooms_.my_games_followers().note_change_for(id); });
}

Hub::~Hub() = default;

void Hub::reconfigure(const Limits& limits, const Credentials& credentials) {
    const Limits before = std::exchange(limits_, limits);
    sessions_.adjust_to_new_limits(before, clock_.now());
    passwords_.adjust_to_new_limits(before, clock_.now());
    rooms_.adjust_to_new_limits(before);
    people_.set_host_key(credentials.host_key);
    club_.fingerprint = credentials.fingerprint;
}

void Hub::set_link(std::optional<std::string> link) {
    if (link == club_.link) return;
    club_.link = link;
    const Line line = line_of(proto::Event{{}, proto::event::LinkChanged{std::move(link)}});
    // It takes its turn, so as not to overtake a welcome that has the old link.
    for (const auto& [id, session] : sessions_.all()) {
        if (session.is_listening()) journal_.emit_regardless(effect::Send{id, line});
    }
}

std::vector<Effect> Hub::farewell() {
    std::vector<Effect> effects = take_effects(clock_.instant());
    if (std::exchange(has_said_farewell_, true)) return effects;
    std::erase_if(effects, [](const Effect& effect) {
        return std::holds_alternative<effect::Search>(effect) ||
               std::holds_alternative<effect::Read>(effect) || std::holds_alternative<effect::Pair>(effect) ||
               std::holds_alternative<effect::HashPasswords>(effect);
    });
    const Line line = line_of(proto::Event{{}, proto::event::Stopping{}});
    for (const auto& [id, session] : sessions_.all()) {
        if (session.is_listening()) effects.emplace_back(effect::Send{id, line});
        effects.emplace_back(effect::Close{id});
    }
    return effects;
}

void Hub::connected(ConnectionId connection, const std::string& address, Instant now,
                    bool has_other_certificate) {
    sessions_.open(connection, address, clock_.read(now)).has_other_certificate = has_other_certificate;
}

void Hub::ask_preview(ConnectionId asker, const PreviewSubject& subject, const std::string& address,
                      Instant now) {
    previews_.ask(asker, subject, sessions_.address_named(address), clock_.read(now));
}

void Hub::secured(ConnectionId connection) {
    if (Session* session = sessions_.find(connection)) session->secure = true;
}

void Hub::reply_regardless(Session& session, const proto::Reply& reply) {
    session.last_reply_stage = journal_.open_stage();
    journal_.emit_regardless(effect::Send{session.id, line_of(reply)});
}

void Hub::received(ConnectionId connection, std::string_view line, Instant now) {
    Session* session = sessions_.find(connection);
    if (session == nullptr || session->closing) return;
    if (line.find_first_not_of(" \t\r\n") == std::string_view::npos) return;
    if (session->waiting) {
        hold_line(*session, line, clock_.read(now));
    } else {
        take_line(*session, line, clock_.read(now));
    }
}

/// Requests take effect in the order sent. Only a ping goes ahead, so that a slow hash or disk isn't taken
/// for a dead link.
void Hub::hold_line(Session& session, std::string_view line, Time now) {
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

void Hub::take_line(Session& session, std::string_view line, Time now) {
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

void Hub::answer_ping(Session& session, const proto::RequestId& id) {
    const proto::Reply pong{id, proto::reply::Ok{}};
    if (journal_.is_settled(session.last_reply_stage) || is_keepalive(session, id, clock_.instant())) {
        journal_.emit_at_once(effect::Send{session.id, line_of(pong)});
    } else {
        reply_regardless(session, pong);
    }
}

template <class Request>
Response Hub::dispatch(Session& session, const Request& request, Time now) {
    if constexpr (requires { room_requests_.answer(session, request, now); }) {
        return room_requests_.answer(session, request, now);
    } else if constexpr (requires { matchmaker_.answer(session, request, now); }) {
        return matchmaker_.answer(session, request, now);
    } else if constexpr (requires { tournaments_->viewers().answer(session, request, now); }) {
        return tournaments_->viewers().answer(session, request, now);
    } else if constexpr (requires { tournaments_->entries().answer(session, request, now); }) {
        return tournaments_->entries().answer(session, request, now);
    } else if constexpr (requires { tournaments_->organisers().answer(session, request, now); }) {
        return tournaments_->organisers().answer(session, request, now);
    } else if constexpr (std::is_same_v<Request, request::ExportData>) {
        return data_export_.answer(session, request, now);
    } else if constexpr (std::is_same_v<Request, request::Ping>) {
        return proto::reply::Ok{};
    } else {
        return answer(club_, session, request, now);
    }
}

/// Answers the request, or parks it until the rows or the hash that it needs have come.
void Hub::respond(Session& session, proto::Request request, Time now) {
    if (session.person == nullptr && !is_a<request::Hello>(request)) {
        return reply_regardless(session, {request.id, Error{ErrorCode::HelloFirst, "say hello first"}});
    }
    const std::size_t place = journal_.reserve_reply(session.id, request.id);
    const std::size_t held_before = journal_.held_bytes();
    const std::size_t replayed_before = rooms_.events_replayed();
    Reads::Progress rows = session.waiting ? std::move(session.waiting->rows) : Reads::Progress{};
    std::optional<Response> response;
    try {
        reads_.attempt(rows, [&] {
            response =
                std::visit([&](const auto& body) { return dispatch(session, body, now); }, request.body);
        });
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

void Hub::passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Instant now) {
    passwords_.job_finished();
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    session->waiting->verdict = std::move(verdict);
    resume(connection, clock_.read(now));
}

/// Answers the request that waited, then those behind it until one has to wait again or has had its share.
void Hub::resume(ConnectionId connection, Time now) {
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

void Hub::disconnected(ConnectionId connection, Instant instant) {
    const Time now = clock_.read(instant);
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    if (session->waiting && session->waiting->request && !session->waiting->job) {
        // The read goes on, and what it costs is never known.
        constexpr std::size_t events_in_a_long_room = 2000;
        sessions_.charge_work(*session->address, 0, events_in_a_long_room, now);
    }
    lobby_feed_.disconnect(connection);
    followers_.remove(connection);
    seek_followers_.remove(connection);
    tournaments_->disconnect(connection);
    rooms_.disconnect(*session, now);
    people_.sign_out(*session);
    sessions_.erase(connection);
}

void Hub::read_finished(const ReadJob& job, Instant now) {
    clock_.read(now);
    clock_.read_ended();
    reads_.finished(job);
}

void Hub::pairing_finished(const PairingJob& job, Instant now) {
    tournaments_->pairing_finished(job, clock_.read(now));
}

void Hub::search_finished(const SearchTicket& ticket, const Action& action, Instant now) {
    rooms_.finish_search(ticket, action, clock_.read(now));
}

Instant Hub::next_wake() const {
    if (reads_.has_queued()) return clock_.instant();
    return clock_.next_reading(std::min({next_sweep_, rooms_.next_wake(), housekeeping_.next_wake(),
                                         tournaments_->next_wake(), lobby_feed_.next_wake(clock_.now())}));
}

void Hub::wake(Instant instant) {
    const Time now = clock_.read(instant);
    reads_.run_queued(now);
    rooms_.wake(now);
    housekeeping_.wake(now);
    tournaments_->wake(now);
    if (now < next_sweep_) return;
    next_sweep_ = now + sweep_interval;
    sessions_.sweep(now);
    followers_.sweep(now);
    if (clock_.take_visible_loss()) rooms_.correct_shown_clocks();
    rooms_.reload_out_of_date(now);
    matchmaker_.sweep(now);
    slow_invitations_.sweep(now);
    seek_followers_.sweep(now);
    arrivals_.sweep(people_.online(), now);
    tournaments_->sweep(now);
    housekeeping_.sweep(now);
    eraser_.resume(now);
    passwords_.forget_the_quiet(now);
    if (now < next_forgetting_) return;
    next_forgetting_ = now + forgetting_interval;
    ratings_.forget_unheld();
    reads_.forget_old_changes();
}

std::optional<Batch> Hub::begin_commit(Instant now) {
    clock_.read(now);
    // Players have been told that their games are kept, so neither their going nor a flag may be stored.
    if (has_said_farewell_) return std::nullopt;
    auto batch = journal_.begin_commit();
    if (batch) clock_.commit_began();
    return batch;
}

void Hub::committed(Instant now) {
    clock_.read(now);
    clock_.commit_ended();
    journal_.committed();
}

void Hub::commit_failed(Instant now) {
    clock_.read(now);
    clock_.commit_ended();
    journal_.commit_failed();
    rooms_.roll_back();
}

std::vector<Effect> Hub::take_effects(Instant instant) {
    const Time now = clock_.read(instant);
    journal_.release_if_idle();
    lobby_feed_.deliver(now);
    rooms_.release_settled(now);
    housekeeping_.expect_deadline(rooms_.take_deadline_left_behind());
    std::vector<Effect> effects = journal_.take_effects();
    if (has_said_farewell_) return {};
    for (const Effect& effect : effects) {
        if (std::holds_alternative<effect::Read>(effect)) clock_.read_queued();
    }
    return effects;
}

Census Hub::census() const {
    return {sessions_.count(),    people_.online().size(), rooms_.count(),
            rooms_.count_games(), matchmaker_.count(),     tournaments_->count_in_memory()};
}

bool Hub::is_congested() const {
    return journal_.held_bytes() > most_held_bytes;
}

}  // namespace gomoku::server
