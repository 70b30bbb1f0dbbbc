#pragma once

#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "server/core/chore.hpp"
#include "server/core/lobby/lobby.hpp"
#include "server/core/people/people.hpp"
#include "server/core/rooms/ai_seats.hpp"
#include "server/core/rooms/room_codes.hpp"
#include "server/core/rooms/room_log.hpp"
#include "server/core/rooms/room_query.hpp"
#include "server/core/rooms/room_timers.hpp"

namespace gomoku::server {

/// The rooms in memory. Loads them when asked for, runs their timers, and lets them go when nobody is there.
class Rooms {
public:
    Rooms(const Limits& limits, const RunningClock& clock, const Random& random, Journal& journal,
          Reads& reads, Sessions& sessions, const People& people, Followers& followers, Lobby& lobby,
          Ratings& ratings, RoomId last_room_id);

    std::size_t count() const { return rooms_.size(); }
    std::size_t events_replayed() const { return events_replayed_; }
    std::size_t count_games() const;
    bool is_playing(const Session& session) const;
    /// The rooms of which any of the player's connections is a member.
    std::vector<LiveRoom*> joined_by(const std::string& player_id);
    bool is_in_memory(const std::string& code) const { return rooms_.contains(code); }
    /// Null if it is not in memory, or waits to be read again. Unlike find(), it changes nothing.
    const LiveRoom* look_at(const std::string& code) const;
    /// False for a room that is not in memory. One that waits to be read again may turn out to.
    bool may_run_a_clock(const std::string& code) const;
    const AiSeats& ai_seats() const { return ai_seats_; }
    MyGamesFollowers& my_games_followers() { return my_games_followers_; }
    Time uninterrupted_since() const { return uninterrupted_since_; }
    /// Each turn that has begun by now is treated as after a restart, if its room is loaded later.
    void note_interruption() { uninterrupted_since_ = clock_.now() + Millis{1}; }
    /// It hears of a game's end after the ratings have.
    void add_listener(GameEndListener& listener) { log_.add_listener(listener); }

    /// The open room with this code, up to date with its clock; null if there is none. May read.
    LiveRoom* find(const std::string& code, Time now);
    /// The same in one trip to the store. A room that is damaged is logged, and null.
    std::vector<LiveRoom*> find_all(const std::vector<RoomKey>& keys, Time now);

    /// Reads, if it must, so that the next `count` calls of create() need not.
    void reserve_code(std::size_t count = 1) { codes_.reserve(count); }
    /// An empty room, to be given its first events at once.
    LiveRoom& create(const std::string& creator_id, const std::optional<std::string>& key);
    /// Counts the room towards the address's limit while it is in memory, unless it counts elsewhere.
    static void charge_to(LiveRoom& live, Address& address);

    /// Applies, stores and announces the events, and whatever follows from them.
    void record(LiveRoom& live, std::vector<RoomEvent> events, Time now);
    /// Neither of these is stored. After a restart a game stays paused, and a board shows its last edit.
    void count_down_to_resuming(LiveRoom& live, Millis countdown, Time now);
    void show_line(LiveRoom& live, std::string line, Time now);
    /// Gives a tournament's game this result, unrated. Does nothing if it has one.
    void end_by_organiser(LiveRoom& live, proto::Outcome outcome, std::optional<int> winner_seat, Time now);
    /// Resigns the games of accounts that are being erased, frees their seats and drops their lines.
    void remove_erased_players(LiveRoom& live, Time now);
    /// Call with a write that removes lines from a room. Null unless it is in memory, and must lose them too.
    LiveRoom* find_to_remove_lines(const std::string& code);
    /// Their comments and marks: from a shared board in memory, and from its members' screens.
    void remove_notes_of(LiveRoom& live, const std::string& player_id);
    /// Stores that the room is in use, and when its game is due to end.
    void store_activity(LiveRoom& live, Time now);
    void store_deadline(LiveRoom& live);

    /// Follow these with record(), which tells the room who came or went.
    void subscribe(LiveRoom& live, Session& session, bool away = false);
    void unsubscribe(LiveRoom& live, Session& session);
    void disconnect(Session& session, Time now);

    void finish_search(const SearchTicket& ticket, const Action& action, Time now);

    Time next_wake() const { return timers_.earliest(); }
    void wake(Time now);
    /// The earliest deadline of the rooms that have left memory since the last call.
    Time take_deadline_left_behind() { return std::exchange(deadline_left_behind_, Time::max()); }
    /// Begins the turns that are being told, and lets go of the rooms that are deserted and fully stored.
    void release_settled(Time now);
    /// After a stall: has every running clock told afresh.
    void correct_shown_clocks();
    void adjust_to_new_limits(const Limits& before);
    /// After a failed commit: every room that it touched must be read again before anyone uses it.
    void roll_back();
    /// Reads those that nobody has asked for since. Not at once, as each may set off another failing commit.
    void reload_out_of_date(Time now) { reloading_.start(now); }

private:
    RoomQuery query_for(const std::string& code) const { return {code, limits_.chat_history}; }
    LiveRoom* load(const std::string& code, Time now);
    LiveRoom* reload(LiveRoom& live, Time now);
    void adopt(LiveRoom& live, const ReplayedRoom& replayed, Time now);
    bool reload_some(Time now);
    void abandon(LiveRoom& live);

    void begin_turn(LiveRoom& live, Time now);
    void stop_awaiting_both(LiveRoom& live);
    void mark_unsettled(LiveRoom& live);
    /// `away` is empty for a connection that is no member.
    void change_membership(LiveRoom& live, Session& session, std::optional<bool> away);
    void enforce_deadline(LiveRoom& live, Time now);
    void drop(LiveRoom& live);

    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Reads& reads_;
    Sessions& sessions_;
    const People& people_;
    Followers& followers_;
    Lobby& lobby_;
    Ratings& ratings_;
    Announcer announcer_;
    MyGamesFollowers my_games_followers_;
    RoomLog log_;
    AiSeats ai_seats_;
    RoomCodes codes_;
    Chore reloading_;

    std::unordered_map<std::string, LiveRoom> rooms_;
    std::vector<LiveRoom*> unsettled_;
    std::set<std::string> out_of_date_;
    std::set<std::string> awaiting_both_ = limits_.held_rooms;
    RoomTimers timers_{limits_};
    Time deadline_left_behind_ = Time::max();
    /// Turns stored before this are paused on loading. It is the server's start, or just after the last time
    /// that a room could not be read again, which put its players out.
    Time uninterrupted_since_ = clock_.now();
    std::size_t events_replayed_ = 0;
    RoomId last_room_id_;
};

}  // namespace gomoku::server
