#include "server/core/rooms.hpp"

#include <algorithm>
#include <utility>

#include "server/core/referee.hpp"

namespace gomoku::server {
namespace {

// Storing the time of every move a second time would double the pages that a move writes.
constexpr Millis activity_precision = std::chrono::hours(1);
constexpr Millis search_pause_after_failure{1000};
constexpr int rooms_expired_at_once = 50;

/// Nobody waits for the AI's move in a deserted room, unless a clock is running.
bool ai_should_think(const LiveRoom& live) {
    const Room& room = live.room;
    return room.is_playing() && room.is_bot(room.match()->seat_to_act()) &&
           (!live.members.empty() || room.match()->clock);
}

}  // namespace

Rooms::Rooms(const Limits& limits, Archive& archive, const Random& random, Journal& journal,
             Sessions& sessions, Lobby& lobby, Results& results)
    : limits_(limits),
      archive_(archive),
      random_(random),
      journal_(journal),
      sessions_(sessions),
      lobby_(lobby),
      results_(results),
      announcer_(limits, journal),
      last_room_id_(archive.last_room_id()) {}

std::size_t Rooms::count_games() const {
    return std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second.room.is_playing(); });
}

bool Rooms::is_playing(const Session& session) const {
    return std::ranges::any_of(session.rooms, [&](const std::string& code) {
        const Room& room = rooms_.at(code).room;
        return room.is_playing() && room.seat_of(session.person->id());
    });
}

void Rooms::replay(LiveRoom& live, const StoredRoom& stored, Time now) {
    Room room(stored.id, live.room.code());
    for (const LoggedEvent& logged : stored.events) room.apply(logged);
    events_replayed_ += stored.events.size();
    while (room.trim_chat(limits_.chat_history)) {
    }
    room.restart_turn(now);
    live.room = std::move(room);
    live.active_at = stored.active_at;
    results_.load_ratings(live);
}

LiveRoom* Rooms::find(const std::string& code, Time now) {
    auto found = rooms_.find(code);
    if (found == rooms_.end()) {
        const auto stored = archive_.load_room(code);
        if (!stored) return nullptr;
        LiveRoom loaded{Room(stored->id, code)};
        replay(loaded, *stored, now);
        found = rooms_.emplace(code, std::move(loaded)).first;
        refresh_presence(found->second, now, false);
        record(found->second, {}, now);
    }
    LiveRoom& live = found->second;
    enforce_deadline(live, now);
    return &live;
}

std::optional<std::string> Rooms::code_for_key(const std::string& player_id, const std::string& key) {
    for (const LiveRoom* live : unsettled_) {
        const auto& made_by = live->creator_and_key;
        if (made_by && made_by->first == player_id && made_by->second == key) return live->room.code();
    }
    return archive_.room_with_key(player_id, key);
}

std::vector<std::string> Rooms::codes_of(const std::string& player_id, int most) {
    std::vector<std::string> codes = archive_.rooms_of(player_id, most);
    for (const LiveRoom* live : unsettled_) {
        const std::string& code = live->room.code();
        if (!live->room.seat_of(player_id)) {
            std::erase(codes, code);
        } else if (std::ranges::count(codes, code) == 0) {
            codes.insert(codes.begin(), code);
        }
    }
    return codes;
}

LiveRoom& Rooms::create(Session& creator, const std::optional<std::string>& key) {
    std::string code = new_room_code(random_);
    while (rooms_.contains(code) || archive_.code_is_taken(code)) code = new_room_code(random_);
    LiveRoom& live = rooms_.emplace(code, LiveRoom{Room(++last_room_id_, code)}).first->second;
    charge_to(live, *creator.address);
    if (key) live.creator_and_key.emplace(creator.person->id(), *key);
    journal_.write(write::NewRoom{live.room.id(), code, creator.person->id(), key});
    return live;
}

void Rooms::charge_to(LiveRoom& live, Address& address) {
    if (live.charged_address != nullptr) return;
    live.charged_address = &address;
    ++address.rooms;
}

void Rooms::log_event(LiveRoom& live, RoomEvent event, Time now) {
    Room& room = live.room;
    if (auto* ended = std::get_if<Ended>(&event)) results_.book(live, *ended, now);
    LoggedEvent logged{room.sequence() + 1, now, std::move(event)};
    room.apply(logged);
    if (const auto* seated = std::get_if<Seated>(&logged.event); seated && seated->occupant.player) {
        journal_.write(write::Seat{room.id(), seated->seat, seated->occupant.player->id});
        refresh_presence(live, now, false);
    } else if (const auto* unseated = std::get_if<Unseated>(&logged.event)) {
        journal_.write(write::Seat{room.id(), unseated->seat, std::nullopt});
        refresh_presence(live, now, false);
    }
    if (std::holds_alternative<Started>(logged.event)) {
        // An absence counts only from the start of the game.
        for (std::optional<Time>& since : live.away_since) {
            if (since) since = now;
        }
    }
    announcer_.announce(live, logged.event, now);
    if (std::holds_alternative<Said>(logged.event)) {
        if (const auto dropped = room.trim_chat(limits_.chat_history)) {
            journal_.write(write::Forget{room.id(), *dropped});
        }
    }
    journal_.write(write::Event{room.id(), std::move(logged)});
}

void Rooms::record(LiveRoom& live, std::vector<RoomEvent> events, Time now) {
    const auto* acted = events.size() == 1 ? std::get_if<Acted>(&events.front()) : nullptr;
    const bool only_a_stone = acted != nullptr && std::holds_alternative<Place>(acted->action);
    mark_unsettled(live);
    for (RoomEvent& event : events) log_event(live, std::move(event), now);
    for (RoomEvent& event : events_after_action(live.room)) log_event(live, std::move(event), now);

    if (!events.empty() && !live.room.is_open()) {
        journal_.write(write::Activity{live.room.id(), std::nullopt});
    } else if (!events.empty() && now - live.active_at >= activity_precision) {
        live.active_at = now;
        journal_.write(write::Activity{live.room.id(), now});
    }
    if (!only_a_stone) {
        refresh_presence(live, now, true);
        lobby_.update(live);
    }
    refresh_search(live, now);
    refresh_timer(live, now);
}

void Rooms::mark_unsettled(LiveRoom& live) {
    live.last_stage = journal_.open_stage();
    if (!std::exchange(live.unsettled, true)) unsettled_.push_back(&live);
}

void Rooms::set_membership(const std::string& code, ConnectionId connection, bool member) {
    Session* session = sessions_.find(connection);
    if (session == nullptr) return;
    std::vector<Member>& members = rooms_.at(code).members;
    std::erase_if(members, [&](const Member& present) { return present.connection == connection; });
    std::erase(session->rooms, code);
    if (!member) return;
    members.push_back({connection, session->person});
    session->rooms.push_back(code);
}

void Rooms::subscribe(LiveRoom& live, Session& session) {
    if (std::ranges::count(session.rooms, live.room.code()) > 0) return;
    set_membership(live.room.code(), session.id, true);
    journal_.on_failure(
        [this, code = live.room.code(), id = session.id] { set_membership(code, id, false); });
}

void Rooms::unsubscribe(LiveRoom& live, Session& session) {
    if (std::ranges::count(session.rooms, live.room.code()) == 0) return;
    set_membership(live.room.code(), session.id, false);
    journal_.on_failure([this, code = live.room.code(), id = session.id] { set_membership(code, id, true); });
}

void Rooms::disconnect(Session& session, Time now) {
    while (!session.rooms.empty()) {
        LiveRoom& live = rooms_.at(session.rooms.back());
        set_membership(live.room.code(), session.id, false);
        record(live, {}, now);
    }
}

void Rooms::refresh_presence(LiveRoom& live, Time now, bool announce) {
    std::array<bool, 2> here{!live.room.is_person(0), !live.room.is_person(1)};
    int spectators = 0;
    for (const Member& member : live.members) {
        if (const auto seat = live.room.seat_of(member.person->id())) {
            here[*seat] = true;
        } else {
            ++spectators;
        }
    }
    for (const int seat : {0, 1}) {
        if (here[seat] != live.away_since[seat].has_value()) continue;
        live.away_since[seat] = here[seat] ? std::nullopt : std::optional(now);
        if (announce) {
            announcer_.tell(live,
                            proto::event::Presence{seat, here[seat], claim_wait(live, seat, limits_, now)});
        }
    }
    if (std::exchange(live.spectators, spectators) != spectators && announce) {
        announcer_.tell(live, proto::event::Spectators{spectators});
    }
}

void Rooms::stop_search(LiveRoom& live) {
    if (live.search_number != 0)
        journal_.emit_regardless(effect::StopSearch{std::exchange(live.search_number, 0)});
}

void Rooms::refresh_search(LiveRoom& live, Time now) {
    const Room& room = live.room;
    const bool wanted = ai_should_think(live) && now >= live.no_search_before;
    if (!wanted || live.search_rev != room.rev()) stop_search(live);
    if (!wanted || live.search_number != 0) return;

    const Match& match = *room.match();
    const int seat = match.seat_to_act();
    // A level that this release no longer has is played at full strength.
    const auto levels = engine::level_ids();
    const auto level = std::ranges::find(levels, *room.seat(seat)->bot);
    engine::TurnRequest request{level == levels.end() ? levels.back() : *level, random_(), limits_.think};
    if (match.clock) {
        request.time_left = match.clock->left(seat) - (now - match.turn_began);
        request.increment = room.settings().clock->increment;
    }
    live.search_number = ++last_search_number_;
    live.search_rev = room.rev();
    journal_.emit(effect::Search{
        std::make_unique<SearchJob>(SearchJob{{room.code(), live.search_number}, match.game, request})});
}

void Rooms::finish_search(const SearchTicket& ticket, const Action& action, Time now) {
    const auto found = rooms_.find(ticket.room);
    if (found == rooms_.end()) return;
    LiveRoom& live = found->second;
    enforce_deadline(live, now);
    if (live.search_number != ticket.number) return;
    live.search_number = 0;
    const int seat = live.room.match()->seat_to_act();
    Decision decision = decide_action(live.room, seat, action, std::nullopt, now);
    if (decision.events.empty()) {
        journal_.emit(
            effect::Log{"the AI resigns, as its move was refused: " + decision.error->message, true});
        decision = decide_resignation(live.room, seat, now);
    }
    record(live, std::move(decision.events), now);
}

void Rooms::refresh_timer(LiveRoom& live, Time now) {
    std::optional<Time> wake_at = deadline(live.room, limits_);
    if (live.no_search_before > now) wake_at = std::min(live.no_search_before, wake_at.value_or(Time::max()));
    if (wake_at == live.wake_at) return;
    if (live.wake_at) timers_.erase({*live.wake_at, live.room.code()});
    if (wake_at) timers_.emplace(*wake_at, live.room.code());
    live.wake_at = wake_at;
}

void Rooms::enforce_deadline(LiveRoom& live, Time now) {
    const auto due = deadline(live.room, limits_);
    if (due && *due <= now) record(live, events_at_deadline(live.room, now), now);
}

std::optional<Time> Rooms::next_wake() const {
    return timers_.empty() ? std::nullopt : std::optional(timers_.begin()->first);
}

void Rooms::wake(Time now) {
    while (!timers_.empty() && timers_.begin()->first <= now) {
        LiveRoom& live = rooms_.at(timers_.begin()->second);
        enforce_deadline(live, now);
        record(live, {}, now);
    }
}

bool Rooms::expire(Time now) {
    const Time cutoff = now - std::chrono::days(limits_.keep_days) - activity_precision;
    const std::vector<std::string> codes = archive_.rooms_idle_since(cutoff, rooms_expired_at_once);
    bool progress = false;
    for (const std::string& code : codes) {
        try {
            LiveRoom* live = find(code, now);
            if (live == nullptr || !live->room.is_open() || live->active_at >= cutoff) continue;
            progress = true;
            if (!live->members.empty()) {
                live->active_at = now;
                mark_unsettled(*live);
                journal_.write(write::Activity{live->room.id(), now});
                continue;
            }
            const Room& room = live->room;
            auto events = room.is_playing() ? end_game(room, proto::Outcome::Void, std::nullopt,
                                                       proto::Reason::Abandoned, now)
                                            : lapse_offers(room);
            for (const int seat : {0, 1}) {
                if (room.is_person(seat)) events.emplace_back(Unseated{seat});
            }
            record(*live, std::move(events), now);
        } catch (const StoreFailure& failure) {
            journal_.emit_regardless(effect::Log{failure.what(), true});
        }
    }
    return progress;
}

void Rooms::drop(LiveRoom& live) {
    stop_search(live);
    if (live.wake_at) timers_.erase({*live.wake_at, live.room.code()});
    if (live.charged_address != nullptr) --live.charged_address->rooms;
    rooms_.erase(std::string(live.room.code()));
}

void Rooms::release_settled() {
    std::erase_if(unsettled_, [&](LiveRoom* live) {
        if (!journal_.is_settled(live->last_stage)) return false;
        live->unsettled = false;
        if (live->members.empty() && !live->wake_at) drop(*live);
        return true;
    });
}

void Rooms::roll_back(Time now) {
    for (LiveRoom* live : std::exchange(unsettled_, {})) {
        live->unsettled = false;
        const std::string code = live->room.code();
        bool restored = false;
        try {
            if (const auto stored = archive_.load_room(code)) {
                replay(*live, *stored, now);
                restored = true;
            }
        } catch (const StoreFailure& failure) {
            journal_.emit_regardless(effect::Log{failure.what(), true});
        }
        if (!restored) {
            // Whoever is still here would wait for events for ever; reconnecting tells them the truth.
            while (!live->members.empty()) {
                const ConnectionId connection = live->members.back().connection;
                set_membership(code, connection, false);
                sessions_.close(*sessions_.find(connection));
            }
            lobby_.restate(*live);
            drop(*live);
            continue;
        }
        stop_search(*live);
        if (ai_should_think(*live)) live->no_search_before = now + search_pause_after_failure;
        refresh_presence(*live, now, false);
        announcer_.tell_snapshot(*live, now);
        lobby_.restate(*live);
        record(*live, {}, now);
    }
}

}  // namespace gomoku::server
