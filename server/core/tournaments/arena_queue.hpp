#pragma once

#include <vector>

#include "server/core/rooms/game_starter.hpp"
#include "server/core/tournaments/tournament_log.hpp"

namespace gomoku::server {

/// Knows who is present in an arena, and who of them waits for a game.
///
/// A client that follows the standings is present while it does, and for a while after each game. A program
/// that never follows is present while it is connected. The AI plays only while somebody is present or looks
/// on.
class ArenaQueue {
public:
    struct Lineup {
        std::vector<int> free;    ///< The first has waited longest. Empty if no two of them may meet.
        bool may_repeat = false;  ///< They are two, and may play although they have just met.
    };

    ArenaQueue(Club& club, const GameStarter& starter, const TournamentLog& log, TournamentFeed& feed)
        : club_(club), starter_(starter), log_(log), feed_(feed) {}

    /// These two do nothing unless it is an arena that the player has entered.
    static void note_request(LiveTournament& live, const std::string& player_id, bool follows, Time now);
    static void note_game_end(LiveTournament& live, int number, Time now);

    bool is_free(const LiveTournament& live, int number, Time now) const;
    /// For an entrant who has no game in this arena.
    bool is_in_another_game(const Entrant& entrant) const;
    /// What is left of the rest after the entrant's latest game.
    static Millis rest_left(const LiveTournament& live, int number, Time now);
    /// Whether their latest opponent is waiting too.
    bool has_just_met_a_free_player(const LiveTournament& live, int number, Time now) const;

    /// Also has the followers ask again now and then, which shows who still does.
    Lineup line_up(LiveTournament& live, Time now);

private:
    bool is_present(const LiveTournament& live, int number, Time now) const;

    Club& club_;
    const GameStarter& starter_;
    const TournamentLog& log_;
    TournamentFeed& feed_;
};

}  // namespace gomoku::server
