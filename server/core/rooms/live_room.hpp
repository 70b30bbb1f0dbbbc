#pragma once

#include <array>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "server/core/journal.hpp"
#include "server/core/rooms/members.hpp"
#include "server/core/rooms/room.hpp"
#include "server/core/token_bucket.hpp"

namespace gomoku::server {

struct Address;

/// The AI's part in a room.
struct AiSeat {
    std::uint64_t search_number = 0;  ///< 0 unless it is thinking.
    proto::Rev search_rev = 0;

    Time idle_from = Time::max();  ///< Its game then stops counting, until the next move.
    int* counted_in = nullptr;     ///< The number of games against the AI that includes this one.
};

/// A room in memory: its stored state, and all that a restart forgets.
struct LiveRoom {
    Room room;
    Time active_at;  ///< As stored, which may lag the last event by up to an hour.
    std::optional<StoredDeadline> stored_deadline;
    bool paused = false;            ///< A restart has stopped the clock, until one of the players is back.
    Time pause_ends = Time::max();  ///< A tournament does not wait for them beyond this.
    /// The host had put its game aside. It stays paused, and cannot be claimed, until both players are back.
    bool awaits_both = false;
    /// After a takeover, players come back seconds apart. Until this time, the pause lasts while one is away.
    Time return_grace_ends;
    /// The stage that will tell the current turn. Until it has, the turn has not begun.
    std::optional<Journal::StageNumber> turn_told_by;
    bool shown_clocks_are_wrong = false;                    ///< Clients have counted down through a stall.
    std::array<std::shared_ptr<PlayerRatings>, 2> ratings;  ///< By seat; null but for an account.

    Members members;
    std::array<std::optional<Time>, 2> away_since;
    std::array<bool, 2> has_been_here{};  ///< Since the room was loaded, and its game began.
    /// The player has opened the room or offered a rematch, and since then has neither left nor begun a timed
    /// game.
    std::array<bool, 2> invitation_is_fresh{};
    int spectators = 0;
    int spectators_told = 0;
    Time next_count_at;  ///< A crowd is told its number no sooner.
    TokenBucket spectator_chat;
    std::vector<std::string> removed_spectators;  ///< Players' ids.

    std::optional<Time> resumes_at;         ///< The countdown to the end of an agreed pause.
    std::optional<std::string> shown_line;  ///< Of a shared board, if it has changed since the last edit.

    AiSeat ai;
    Time wake_at = Time::max();
    Journal::StageNumber last_stage = 0;  ///< The latest to hold a write or an event of this room.
    Journal::StageNumber last_write_stage = 0;
    bool unsettled = false;
    bool out_of_date = false;  ///< It holds events whose commit failed, and waits to be read again.
    Address* charged_address = nullptr;

    bool clock_stands() const { return paused || turn_told_by || room.is_paused(); }
    void begin_turn_when_told(const Journal& journal, Time now) {
        room.restart_turn(now);
        turn_told_by = journal.open_stage();
    }

    /// Those who only follow their game from elsewhere don't count.
    bool has_a_player_present() const {
        return (room.is_person(0) && !away_since[0]) || (room.is_person(1) && !away_since[1]);
    }
    bool waits_for_a_player(Time now) const {
        return awaits_both || (now < return_grace_ends && (away_since[0] || away_since[1]));
    }
    bool has_company() const { return spectators > 0 || has_a_player_present(); }
};

}  // namespace gomoku::server
