#pragma once

#include <array>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "server/core/rooms/rooms.hpp"

namespace gomoku::server {

/// The one way in which a game starts. It needs no connection, and neither player need be online.
///
/// When a person's timed game starts, whatever they left open ends, so that no second clock starts unasked.
class GameStarter {
public:
    using TimedGameListener = std::function<void(const std::string& player_id)>;

    /// For one player, with the rooms in which they wait for an opponent.
    static constexpr int most_slow_games = 200;

    GameStarter(const Limits& limits, const Random& random, Reads& reads, Sessions& sessions,
                Ratings& ratings, Rooms& rooms)
        : limits_(limits),
          random_(random),
          reads_(reads),
          sessions_(sessions),
          ratings_(ratings),
          rooms_(rooms) {}

    /// For what is left open outside the rooms.
    void on_timed_game(TimedGameListener listener) { on_timed_game_ = std::move(listener); }

    Objection check_space_for_a_room() const;
    /// Refuses a game against an AI that has no time for another.
    Objection check_opponent(const proto::Settings& settings) const;
    /// Refuses to take up the open seat or the rematch of a player who can't play it now. May read.
    Objection check_is_ready(const LiveRoom& live, int seat) const;
    /// Refuses a slow game to a player who has as many as they may. May read.
    Objection check_slow_games(const std::string& player_id, const proto::Settings& settings) const;
    /// Going by the rooms that they have joined, so it never reads.
    bool is_at_a_timed_game(const std::string& player_id) const;

    /// `players` are by seat, and `settings.colour` is the first one's. The game gets a room of its own
    /// unless it is given one, whose free seats the players then take. May read, before it changes anything.
    LiveRoom& start_game(const std::array<Occupant, 2>& players, const proto::Settings& settings,
                         Origin origin, Time now, LiveRoom* room = nullptr);
    /// The same in a room of its own, where seat 0 opens. Either player or both may be the AI.
    LiveRoom& start_tournament_game(const std::array<Occupant, 2>& players, proto::Settings settings,
                                    TournamentGame place, Time now);
    /// Does all the reading that these games need. None of them reads while the result is kept.
    [[nodiscard]] std::vector<std::shared_ptr<PlayerRatings>> prepare(
        const std::vector<std::array<Occupant, 2>>& pairs);
    /// Records events of which the last takes back a game's ending, and so begins a new game from there.
    void reopen_game(LiveRoom& live, std::vector<RoomEvent> events, Time now);

private:
    LiveRoom& start(const std::array<Occupant, 2>& players, const Opened& opened, Origin origin, Time now,
                    LiveRoom* room);
    void end_invitations_of_its_players(const Room& room, Time now);
    void leave_finished_boards(const std::string& player_id, Time now);
    int first_seat(const Room& room, const proto::Settings& settings, Origin origin) const;
    bool is_in_a_timed_game(const std::string& player_id) const;
    void end_invitations_of(const std::string& player_id, Time now);

    const Limits& limits_;
    const Random& random_;
    Reads& reads_;
    Sessions& sessions_;
    Ratings& ratings_;
    Rooms& rooms_;
    TimedGameListener on_timed_game_;
};

}  // namespace gomoku::server
