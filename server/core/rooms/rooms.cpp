#include "server/core/rooms/rooms.hpp"

#include <algorithm>
#include <ranges>

#include "server/core/rooms/rulings/deadlines.hpp"
#include "server/core/rooms/rulings/presence.hpp"
#include "server/core/rooms/rulings/referee.hpp"

namespace gomoku::server {
namespace {

constexpr std::size_t rooms_reloaded_at_once = 50;
constexpr Millis least_left_after_a_failure = std::chrono::hours(1);

/// A running clock keeps no room in memory, since its deadline is stored.
bool may_leave_memory(const LiveRoom& live) {
    return live.members.empty() && !ai_should_think(live);
}

/// What the lists of people show of a room.
std::array<bool, 3> who_plays(const LiveRoom& live) {
    if (!live.room.is_playing() || live.room.is_slow()) return {};
    return {true, !live.away_since[0], !live.away_since[1]};
}

void set_membership(LiveRoom& live, Session& session, std::optional<bool> away) {
    live.members.remove({session.id, session.person});
    if (away) {
        live.members.add({session.id, session.person, *away});
        session.rooms.insert(live.room.code());
    } else {
        session.rooms.erase(live.room.code());
    }
}

}  // namespace

Rooms::Rooms(const Limits& limits, const RunningClock& clock, const Random& random, Journal& journal,
             Reads& reads, Sessions& sessions, const People& people, Followers& followers, Lobby& lobby,
             Ratings& ratings, RoomId last_room_id)
    : limits_(limits),
      clock_(clock),
      journal_(journal),
      reads_(reads),
      sessions_(sessions),
      people_(people),
      followers_(followers),
      lobby_(lobby),
      ratings_(ratings),
      announcer_(limits, journal),
      my_games_followers_(journal, people),
      log_(limits, clock, journal, reads, announcer_, my_games_followers_),
      ai_seats_(limits, random, journal),
      codes_(random, reads),
      reloading_(journal, reads, [this](Time now) { return reload_some(now); }),
      last_room_id_(last_room_id) {
    add_listener(ratings);
}

std::size_t Rooms::count_games() const {
    return std::ranges::count_if(rooms_, [](const auto& entry) { return entry.second.room.is_playing(); });
}

bool Rooms::is_playing(const Session& session) const {
    return std::ranges::any_of(session.rooms, [&](const std::string& code) {
        const LiveRoom& live = rooms_.at(code);
        const auto seat = live.room.seat_of(session.person->id());
        return live.room.is_playing() && !live.room.is_slow() && seat && !live.away_since[*seat];
    });
}

const LiveRoom* Rooms::look_at(const std::string& code) const {
    const auto found = rooms_.find(code);
    return found == rooms_.end() || found->second.out_of_date ? nullptr : &found->second;
}

bool Rooms::may_run_a_clock(const std::string& code) const {
    const auto found = rooms_.find(code);
    if (found == rooms_.end() || !found->second.room.settings().clock) return false;
    const LiveRoom& live = found->second;
    return live.out_of_date || (live.room.is_playing() && !live.paused && !live.room.is_paused());
}

std::vector<LiveRoom*> Rooms::joined_by(const std::string& player_id) {
    std::set<std::string> codes;
    for (const ConnectionId connection : people_.connections_of(player_id)) {
        const std::set<std::string>& joined = sessions_.find(connection)->rooms;
        codes.insert(joined.begin(), joined.end());
    }
    std::vector<LiveRoom*> rooms;
    rooms.reserve(codes.size());
    for (const std::string& code : codes) rooms.push_back(&rooms_.at(code));
    return rooms;
}

LiveRoom* Rooms::find(const std::string& code, Time now) {
    const auto found = rooms_.find(code);
    LiveRoom* live = found == rooms_.end() ? load(code, now) : &found->second;
    if (live != nullptr && live->out_of_date) live = reload(*live, now);
    if (live == nullptr) return nullptr;

    if (live->clock_stands()) live->room.restart_turn(now);
    enforce_deadline(*live, now);
    remove_erased_players(*live, now);
    return live;
}

std::vector<LiveRoom*> Rooms::find_all(const std::vector<RoomKey>& keys, Time now) {
    std::vector<RoomQuery> queries;
    for (const RoomKey& key : keys) {
        if (!rooms_.contains(key.code) || out_of_date_.contains(key.code))
            queries.push_back(query_for(key.code));
    }
    for (const RoomQuery& query : queries) reads_.prefetch(query.key(), query);
    for (const RoomQuery& query : queries | std::views::reverse) reads_.await(query.key());

    std::vector<LiveRoom*> found;
    for (const RoomKey& key : keys) {
        try {
            found.push_back(find(key.code, now));
        } catch (const DamagedData& damage) {
            journal_.emit_regardless(effect::Log{damage.what(), true});
            found.push_back(nullptr);
        }
    }
    return found;
}

LiveRoom* Rooms::load(const std::string& code, Time now) {
    const RoomQuery query = query_for(code);
    const auto& replayed = reads_.get(query.key(), query);
    if (!replayed) return nullptr;
    LiveRoom& live = rooms_.emplace(code, LiveRoom{Room(replayed->room.id(), code)}).first->second;
    adopt(live, *replayed, now);
    record(live, {}, now);
    return &live;
}

void Rooms::adopt(LiveRoom& live, const ReplayedRoom& replayed, Time now) {
    Room& room = live.room = replayed.room;
    events_replayed_ += replayed.events;
    live.active_at = replayed.active_at;
    live.stored_deadline = replayed.deadline;
    live.awaits_both = awaiting_both_.contains(room.code()) && !room.goes_on_unattended();
    for (const int seat : {0, 1}) {
        live.ratings[seat] =
            room.is_person(seat) ? ratings_.hold(*room.seat(seat)->player, replayed.ratings[seat]) : nullptr;
    }
    live.invitation_is_fresh = {};
    live.resumes_at.reset();
    live.shown_line.reset();
    count_presence(live, now);
    resume_turn(live, uninterrupted_since_, now);
    const Time grace_ends = uninterrupted_since_ + limits_.return_grace;
    live.return_grace_ends = now + Millis{1} < grace_ends ? grace_ends : Time{};
}

LiveRoom& Rooms::create(const std::string& creator_id, const std::optional<std::string>& key) {
    const std::string code = codes_.take();
    LiveRoom& live = rooms_.emplace(code, LiveRoom{Room(++last_room_id_, code)}).first->second;
    journal_.write(write::NewRoom{live.room.id(), code, creator_id, key});
    return live;
}

void Rooms::charge_to(LiveRoom& live, Address& address) {
    if (live.charged_address != nullptr) return;
    live.charged_address = &address;
    ++address.rooms;
}

void Rooms::record(LiveRoom& live, std::vector<RoomEvent> events, Time now) {
    // Somebody has left a room that waits to be read again. The snapshot that follows the read will show it.
    if (live.out_of_date) return;
    const auto* acted = events.size() == 1 ? std::get_if<Acted>(&events.front()) : nullptr;
    const bool only_a_stone = acted != nullptr && std::holds_alternative<Place>(acted->action);

    const auto playing_before = who_plays(live);

    mark_unsettled(live);
    if (live.clock_stands()) live.room.restart_turn(now);
    if (!events.empty()) log_.append(live, std::move(events), now);
    if (!live.room.is_paused()) live.resumes_at.reset();
    if (!only_a_stone) {
        announcer_.announce_presence(live, now);
        if (auto following = events_of_presence(live); !following.empty())
            log_.append(live, std::move(following), now);
        lobby_.update(live);
    }
    if (who_plays(live) != playing_before) followers_.note_change();
    if (live.awaits_both && (!live.room.is_playing() || (!live.away_since[0] && !live.away_since[1])))
        stop_awaiting_both(live);
    if (live.paused && !live.waits_for_a_player(now) &&
        (live.has_a_player_present() || now >= live.pause_ends)) {
        live.paused = false;
        live.begin_turn_when_told(journal_, now);
        // Those who were waiting have been counting the clock down.
        if (live.members.size() > 1 || !live.has_a_player_present() || live.return_grace_ends != Time{})
            announcer_.tell_snapshot(live, now);
    }
    if (std::exchange(live.shown_clocks_are_wrong, false)) announcer_.tell_snapshot(live, now);
    ai_seats_.refresh(live, now);
    timers_.refresh(live);
    if (may_leave_memory(live) && !live.paused) log_.store_deadline(live);
}

void Rooms::count_down_to_resuming(LiveRoom& live, Millis countdown, Time now) {
    live.resumes_at = std::min(live.resumes_at.value_or(Time::max()), now + countdown);
    record(live, {}, now);
    announcer_.tell_snapshot_but_chat(live, now);
    for (const int seat : {0, 1}) {
        if (live.room.is_person(seat)) my_games_followers_.note_change_for(live.room.seat(seat)->player->id);
    }
}

void Rooms::show_line(LiveRoom& live, std::string line, Time now) {
    live.shown_line = std::move(line);
    record(live, {}, now);
    announcer_.tell_edits(live, {});
}

void Rooms::stop_awaiting_both(LiveRoom& live) {
    live.awaits_both = false;
    awaiting_both_.erase(live.room.code());
    journal_.on_failure([this, code = live.room.code()] { awaiting_both_.insert(code); });
    // A game with a clock is told afresh as that starts.
    if (live.room.is_playing() && (!live.paused || live.members.size() <= 1))
        live.shown_clocks_are_wrong = true;
}

void Rooms::end_by_organiser(LiveRoom& live, proto::Outcome outcome, std::optional<int> winner_seat,
                             Time now) {
    record(live, events_at_ruling(live.room, outcome, winner_seat, now), now);
}

void Rooms::remove_erased_players(LiveRoom& live, Time now) {
    for (const std::string& player_id : people_.being_erased()) {
        const bool had_studied = live.room.erase_study_work_of(player_id);
        const bool had_spoken = live.room.erase_chat_of(player_id) || had_studied;
        if (const auto seat = live.room.seat_of(player_id)) {
            auto events = events_at_erasure(live.room, *seat, now);
            events.emplace_back(Unseated{*seat});
            record(live, std::move(events), now);
        } else if (had_spoken) {
            mark_unsettled(live);
            announcer_.tell_snapshot(live, now);
        }
    }
}

LiveRoom* Rooms::find_to_remove_lines(const std::string& code) {
    reads_.changed(subject::room(code));
    if (look_at(code) == nullptr) return nullptr;
    LiveRoom& live = rooms_.at(code);
    mark_unsettled(live);
    return &live;
}

void Rooms::remove_notes_of(LiveRoom& live, const std::string& player_id) {
    if (live.room.erase_notes_of(player_id)) announcer_.tell_snapshot_but_chat(live, clock_.now());
}

void Rooms::store_activity(LiveRoom& live, Time now) {
    mark_unsettled(live);
    log_.store_activity(live, now);
}

void Rooms::store_deadline(LiveRoom& live) {
    mark_unsettled(live);
    log_.store_deadline(live);
}

void Rooms::mark_unsettled(LiveRoom& live) {
    live.last_stage = journal_.open_stage();
    if (!std::exchange(live.unsettled, true)) unsettled_.push_back(&live);
}

void Rooms::change_membership(LiveRoom& live, Session& session, std::optional<bool> away) {
    const Member* member = live.members.find(session.id, *session.person);
    const auto before = member == nullptr ? std::nullopt : std::optional(member->away);
    if (away == before) return;
    set_membership(live, session, away);
    // The room stays in memory until this stage is settled, so the undo can't outlive it.
    journal_.on_failure([this, &live, id = session.id, before] {
        if (Session* still_open = sessions_.find(id)) set_membership(live, *still_open, before);
    });
}

void Rooms::subscribe(LiveRoom& live, Session& session, bool away) {
    change_membership(live, session, away);
}

void Rooms::unsubscribe(LiveRoom& live, Session& session) {
    change_membership(live, session, std::nullopt);
}

void Rooms::disconnect(Session& session, Time now) {
    my_games_followers_.remove(session.id);
    while (!session.rooms.empty()) {
        LiveRoom& live = rooms_.at(*session.rooms.begin());
        set_membership(live, session, std::nullopt);
        record(live, {}, now);
    }
}

void Rooms::finish_search(const SearchTicket& ticket, const Action& action, Time now) {
    const auto found = rooms_.find(ticket.room);
    if (found == rooms_.end() || found->second.out_of_date) return;
    LiveRoom& live = found->second;
    enforce_deadline(live, now);
    if (live.ai.search_number != ticket.number) return;
    live.ai.search_number = 0;

    const int seat = live.room.match()->seat_to_act();
    Decision decision = decide_action(live.room, seat, action, std::nullopt, now);
    if (decision.events.empty()) {
        journal_.emit(
            effect::Log{"the AI resigns, as its move was refused: " + decision.error->message, true});
        decision = decide_resignation(live.room, seat, now);
    }
    record(live, std::move(decision.events), now);
}

void Rooms::enforce_deadline(LiveRoom& live, Time now) {
    if (live.room.is_paused() && live.resumes_at && *live.resumes_at <= now) record(live, {Resumed{}}, now);
    const auto due = deadline(live, limits_);
    if (due && *due <= now && !live.clock_stands()) record(live, events_at_deadline(live.room, now), now);
}

void Rooms::wake(Time now) {
    // A whole round's first moves may fall due together, and other games must go on between them.
    constexpr int most_at_once = 100;
    for (int i = 0; i < most_at_once && next_wake() <= now; ++i) {
        LiveRoom& live = rooms_.at(timers_.earliest_room());
        enforce_deadline(live, now);
        record(live, {}, now);
    }
}

void Rooms::drop(LiveRoom& live) {
    const std::string code = live.room.code();
    ai_seats_.release(live);
    timers_.cancel(live);
    if (live.stored_deadline)
        deadline_left_behind_ = std::min(deadline_left_behind_, live.stored_deadline->due);
    if (live.charged_address != nullptr) --live.charged_address->rooms;
    // While it was in memory nobody read it, so its changes need noting only now.
    reads_.changed(subject::room(code), live.last_write_stage);
    rooms_.erase(code);
}

void Rooms::correct_shown_clocks() {
    for (auto& [code, live] : rooms_) {
        if (live.out_of_date || live.members.empty() || !deadline(live, limits_)) continue;
        live.shown_clocks_are_wrong = true;
        timers_.refresh(live);
    }
}

void Rooms::adjust_to_new_limits(const Limits& before) {
    for (auto& [code, live] : rooms_) {
        if (live.out_of_date || !live.room.is_playing()) continue;
        const bool counts_down = abort_time(live.room, before).has_value();
        if (counts_down) live.room.keep_first_move_limit(before.first_move);
        const bool is_one_away = live.away_since[0] || live.away_since[1];
        if ((counts_down && limits_.first_move > before.first_move) ||
            (is_one_away && limits_.claim_after != before.claim_after)) {
            live.shown_clocks_are_wrong = true;
            timers_.refresh(live);
        }
    }
}

void Rooms::begin_turn(LiveRoom& live, Time now) {
    live.turn_told_by.reset();
    live.room.restart_turn(now);
    timers_.refresh(live);
    const bool stored_is_early = live.stored_deadline && live.stored_deadline->turn_began != now;
    if (stored_is_early && may_leave_memory(live)) store_deadline(live);
}

void Rooms::release_settled(Time now) {
    std::erase_if(unsettled_, [&](LiveRoom* live) {
        // No turn begins that the disk would let nobody end.
        if (live->turn_told_by && journal_.is_failing() && deadline(*live, limits_)) return false;
        if (live->turn_told_by && journal_.is_settled(*live->turn_told_by)) begin_turn(*live, now);
        if (!journal_.is_settled(live->last_stage)) return false;
        live->unsettled = false;
        if (may_leave_memory(*live)) drop(*live);
        return true;
    });
}

void Rooms::roll_back() {
    for (LiveRoom* live : std::exchange(unsettled_, {})) {
        live->unsettled = false;
        live->out_of_date = true;
        live->turn_told_by.reset();
        out_of_date_.insert(live->room.code());
        reads_.changed(subject::room(live->room.code()));
        ai_seats_.release(*live);
        timers_.cancel(*live);
    }
}

bool Rooms::reload_some(Time now) {
    std::vector<RoomKey> keys;
    for (const std::string& code : out_of_date_ | std::views::take(rooms_reloaded_at_once))
        keys.push_back({.code = code});
    find_all(keys, now);

    return !out_of_date_.empty();
}

LiveRoom* Rooms::reload(LiveRoom& live, Time now) {
    const RoomQuery query = query_for(live.room.code());
    try {
        const auto& replayed = reads_.get(query.key(), query);
        if (!replayed) {
            abandon(live);
            return nullptr;
        }
        adopt(live, *replayed, now);
    } catch (const StoreFailure&) {
        uninterrupted_since_ = now + Millis{1};
        abandon(live);
        throw;
    }
    live.out_of_date = false;
    out_of_date_.erase(query.code);
    // A move may have been refused, and the time that the disk took is nobody's.
    if (const auto due = slow_due_time(live.room)) {
        const Millis missing = std::max(Millis{0}, now + least_left_after_a_failure - *due);
        live.room.restart_turn(live.room.match()->turn_began + missing);
    } else {
        live.begin_turn_when_told(journal_, now);
    }

    announcer_.tell_snapshot(live, now);
    record(live, {}, now);
    return &live;
}

/// Drops a room that could not be read again. Its members are disconnected, so that they ask for it afresh.
void Rooms::abandon(LiveRoom& live) {
    while (!live.members.empty()) {
        Session& session = *sessions_.find(live.members.begin()->connection);
        set_membership(live, session, std::nullopt);
        sessions_.close(session);
    }
    lobby_.remove(live.room.code());
    // If this stage fails too, that puts the entry back, and no reloading would remove it again.
    journal_.on_failure([this, code = live.room.code()] {
        reads_.queue([this, code](Time /*now*/) {
            if (!rooms_.contains(code)) lobby_.remove(code);
        });
    });
    out_of_date_.erase(live.room.code());
    drop(live);
}

}  // namespace gomoku::server
