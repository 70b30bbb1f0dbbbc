#pragma once

#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/announcer.hpp"
#include "server/core/lobby.hpp"
#include "server/core/results.hpp"
#include "server/core/secrets.hpp"
#include "server/core/sessions.hpp"

namespace gomoku::server {

/// The rooms in memory. Loads them when asked for, records what happens in them, runs their clocks and AI
/// seats, and lets them go when nobody is there.
class Rooms {
public:
    Rooms(const Limits& limits, Archive& archive, const Random& random, Journal& journal, Sessions& sessions,
          Lobby& lobby, Results& results);

    std::size_t count() const { return rooms_.size(); }
    std::size_t events_replayed() const { return events_replayed_; }
    std::size_t count_games() const;
    bool is_playing(const Session& session) const;
    /// The open room with this code, up to date with its clock; null if there is none.
    LiveRoom* find(const std::string& code, Time now);
    /// These two see what is not committed yet as well.
    std::optional<std::string> code_for_key(const std::string& player_id, const std::string& key);
    std::vector<std::string> codes_of(const std::string& player_id, int most);

    /// An empty room, to be given its first events at once.
    LiveRoom& create(Session& creator, const std::optional<std::string>& key);
    /// Counts the room towards the address's limit while it is in memory, unless it counts elsewhere.
    static void charge_to(LiveRoom& live, Address& address);
    /// Applies, stores and announces the events, and whatever follows from them.
    void record(LiveRoom& live, std::vector<RoomEvent> events, Time now);

    /// Follow these with record(), which tells the room who came or went.
    void subscribe(LiveRoom& live, Session& session);
    void unsubscribe(LiveRoom& live, Session& session);
    void disconnect(Session& session, Time now);

    void finish_search(const SearchTicket& ticket, const Action& action, Time now);
    std::optional<Time> next_wake() const;
    void wake(Time now);
    /// Closes some of the rooms that have been idle too long; true if there may be more.
    bool expire(Time now);

    /// Lets go of the rooms that are deserted and fully stored.
    void release_settled();
    /// After a failed commit: takes every room that it touched back to what is stored.
    void roll_back(Time now);

private:
    void replay(LiveRoom& live, const StoredRoom& stored, Time now);
    void log_event(LiveRoom& live, RoomEvent event, Time now);
    void mark_unsettled(LiveRoom& live);
    void set_membership(const std::string& code, ConnectionId connection, bool member);
    void refresh_presence(LiveRoom& live, Time now, bool announce);
    void refresh_search(LiveRoom& live, Time now);
    void stop_search(LiveRoom& live);
    void refresh_timer(LiveRoom& live, Time now);
    void enforce_deadline(LiveRoom& live, Time now);
    void drop(LiveRoom& live);

    const Limits& limits_;
    Archive& archive_;
    const Random& random_;
    Journal& journal_;
    Sessions& sessions_;
    Lobby& lobby_;
    Results& results_;
    Announcer announcer_;

    std::unordered_map<std::string, LiveRoom> rooms_;
    std::vector<LiveRoom*> unsettled_;
    std::set<std::pair<Time, std::string>> timers_;
    std::size_t events_replayed_ = 0;
    RoomId last_room_id_;
    std::uint64_t last_search_number_ = 0;
};

}  // namespace gomoku::server
