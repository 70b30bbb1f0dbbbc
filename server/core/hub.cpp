#include "server/core/hub.hpp"

#include <functional>
#include <utility>

#include "server/core/lobby/lobby_requests.hpp"
#include "server/core/moderation/club_requests.hpp"
#include "server/core/moderation/line_removal.hpp"
#include "server/core/moderation/report_requests.hpp"
#include "server/core/moderation/sanctions.hpp"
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
constexpr std::size_t most_held_bytes = 32UL * 1024 * 1024;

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
      profile_(journal_, people_, stored.moderation),
      speech_(limits_, clock_, profile_),
      reports_(journal_, reads_, people_, followers_, profile_, stored.moderation),
      slow_invitations_(limits_, clock_, journal_, reads_, people_, seek_followers_),
      passwords_(limits_, sessions_),
      lobby_feed_(limits_, journal_, sessions_),
      lobby_(journal_, lobby_feed_),
      lobby_chat_(limits_, journal_, people_, lobby_feed_, stored.lobby_chat),
      rooms_(limits_, clock_, random_, journal_, reads_, sessions_, people_, followers_, lobby_, ratings_,
             stored.last_room_id),
      starter_(limits_, random_, reads_, sessions_, ratings_, rooms_),
      eraser_(journal_, reads_, people_, rooms_),
      room_requests_(limits_, journal_, reads_, sessions_, people_, profile_, lobby_, rooms_, starter_,
                     speech_),
      club_{limits_,     clock_,          random_,
            journal_,    reads_,          sessions_,
            ratings_,    people_,         followers_,
            passwords_,  lobby_feed_,     lobby_,
            lobby_chat_, seek_followers_, slow_invitations_,
            rooms_,      eraser_,         profile_,
            speech_,     reports_,        credentials.fingerprint},
      study_requests_(club_, room_requests_.access()),
      matchmaker_(club_, room_requests_, starter_),
      housekeeping_(club_),
      previews_(club_, room_requests_),
      data_export_(club_),
      cleanups_(club_, stored.moderation),
      tournaments_(std::make_unique<Tournaments>(club_, starter_, stored.tournaments)),
      desk_(club_, std::bind_front(&Hub::respond, this)) {
    slow_invitations_.on_change(
        [this](const std::string& id) { rooms_.my_games_followers().note_change_for(id); });
}

Hub::~Hub() = default;

void Hub::reconfigure(const Limits& limits, const Credentials& credentials) {
    const Limits before = std::exchange(limits_, limits);
    sessions_.adjust_to_new_limits(before, clock_.now());
    passwords_.adjust_to_new_limits(before, clock_.now());
    rooms_.adjust_to_new_limits(before);
    const auto staff = profile_.staff();
    people_.set_host_key(credentials.host_key);
    if (profile_.staff() != staff) profile_.tell_everyone();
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

void Hub::received(ConnectionId connection, std::string_view line, Instant now) {
    desk_.received(connection, line, clock_.read(now));
}

template <class Request>
Response Hub::dispatch(Session& session, const Request& request, Time now) {
    if constexpr (requires { room_requests_.answer(session, request, now); }) {
        return room_requests_.answer(session, request, now);
    } else if constexpr (requires { study_requests_.answer(session, request, now); }) {
        return study_requests_.answer(session, request, now);
    } else if constexpr (requires { matchmaker_.answer(session, request, now); }) {
        return matchmaker_.answer(session, request, now);
    } else if constexpr (requires { tournaments_->viewers().answer(session, request, now); }) {
        return tournaments_->viewers().answer(session, request, now);
    } else if constexpr (requires { tournaments_->entries().answer(session, request, now); }) {
        return tournaments_->entries().answer(session, request, now);
    } else if constexpr (requires { tournaments_->organisers().answer(session, request, now); }) {
        return tournaments_->organisers().answer(session, request, now);
    } else if constexpr (requires { cleanups_.answer(session, request, now); }) {
        return cleanups_.answer(session, request, now);
    } else if constexpr (std::is_same_v<Request, request::ExportData>) {
        return data_export_.answer(session, request, now);
    } else if constexpr (std::is_same_v<Request, request::Ping>) {
        return proto::reply::Ok{};
    } else {
        return answer(club_, session, request, now);
    }
}

Response Hub::respond(Session& session, const proto::Request& request, Time now) {
    return std::visit([&](const auto& body) { return dispatch(session, body, now); }, request.body);
}

void Hub::passwords_hashed(ConnectionId connection, PasswordVerdict verdict, Instant now) {
    passwords_.job_finished();
    desk_.passwords_hashed(connection, std::move(verdict), clock_.read(now));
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
    cleanups_.resume(now);
    tell_of_ended_mutes(club_, std::exchange(last_swept_on_, clock_.date()));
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
    clock_.hold(false);
    journal_.committed();
}

void Hub::commit_failed(Instant now) {
    clock_.read(now);
    clock_.commit_ended();
    clock_.hold(limits_.failure_stops_time);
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
