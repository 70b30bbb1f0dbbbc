#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "proto/state.hpp"

/// What the server tells of a tournament. docs/tournaments.md describes each field.
namespace gomoku::proto {

constexpr int most_swiss_rounds = 50;

/// What the organiser chose.
struct TournamentPlan {
    std::string name;
    TournamentFormat format = TournamentFormat::Unknown;
    Settings settings;                ///< Of its games. `listed` is said of the tournament too.
    std::optional<int> rounds;        ///< Of a Swiss. A round robin's are stated once it has started.
    bool twice = false;               ///< A double round robin.
    std::optional<Millis> duration;   ///< Of an arena.
    std::optional<Millis> pause;      ///< Between rounds, or between a player's games in an arena.
    std::optional<Millis> starts_at;  ///< Since 1970, UTC. Without it, the organiser starts it.

    void describe(auto& io) {
        io.required("name", name);
        io.required("format", format);
        io.defaulted("settings", settings);
        io.optional("rounds", rounds, positive);
        io.optional("double", twice);
        io.optional("duration_ms", duration, positive);
        io.optional("pause_ms", pause, not_negative);
        io.optional("starts_at_ms", starts_at, not_negative);
    }

    bool operator==(const TournamentPlan&) const = default;
};

/// One cell of the cross-table.
struct RoundEntry {
    static constexpr ObjectInfo wire{.name = "round_entry"};

    int round = 0;  ///< In an arena, the number of the entrant's game.
    RoundOutcome outcome = RoundOutcome::Unknown;
    double points = 0;
    std::optional<int> board;  ///< The id of the pairing, unless it was a bye or missed.
    std::optional<PlayerInfo> opponent;
    std::optional<int> opponent_place;
    bool opened = false;
    bool annulled = false;  ///< It has left the standings, with an opponent who withdrew early.
    double buchholz = 0;    ///< This round's terms of the two sums.
    double sonneborn_berger = 0;
    std::optional<std::string> room;
    std::optional<std::string> game;  ///< The id, once it has ended.

    void describe(auto& io) {
        io.required("round", round, not_negative);
        io.required("outcome", outcome);
        io.required("points", points);
        io.optional("board", board, not_negative);
        io.optional("opponent", opponent);
        io.optional("opponent_place", opponent_place, positive);
        io.optional("opened", opened);
        io.optional("annulled", annulled);
        io.defaulted("buchholz", buchholz);
        io.defaulted("sonneborn_berger", sonneborn_berger);
        io.optional("room", room);
        io.optional("game", game);
    }
};

struct Standing {
    static constexpr ObjectInfo wire{.name = "standing"};

    PlayerInfo player;  ///< For the server's AI, one that stands for it here, with `engine` set.
    double score = 0;
    int place = 1;  ///< In the table, so no two are alike.
    int rank = 1;   ///< Shared by those whom no tie-break parts.
    std::optional<std::string> bot;
    std::optional<Rating> rating;  ///< As they entered.
    EntrantStatus status = EntrantStatus::Active;
    int played = 0;
    std::optional<double> buchholz;  ///< An arena has none of these three.
    std::optional<double> sonneborn_berger;
    std::optional<double> direct;     ///< Points among those who are still tied, if there are any such.
    bool streak = false;              ///< In an arena: the next game counts double.
    std::optional<std::string> room;  ///< Where they are playing.
    std::vector<RoundEntry> games;    ///< If asked for.

    void describe(auto& io) {
        io.required("player", player);
        io.required("score", score);
        io.defaulted("place", place, positive);
        io.defaulted("rank", rank, positive);
        io.optional("bot", bot);
        io.optional("rating", rating);
        io.defaulted("status", status);
        io.defaulted("played", played, not_negative);
        io.optional("buchholz", buchholz);
        io.optional("sonneborn_berger", sonneborn_berger);
        io.optional("direct", direct);
        io.optional("streak", streak);
        io.optional("room", room);
        io.optional("games", games);
    }
};

struct Tournament {
    static constexpr ObjectInfo wire{.name = "tournament"};

    std::string code;
    TournamentPlan plan;
    TournamentState state = TournamentState::Unknown;
    int round = 0;  ///< The latest that was paired. It is 0 before the start, and in an arena.
    PlayerInfo organiser;
    int entrants = 0;
    int games_running = 0;
    bool on_hold = false;  ///< The organiser has stopped the pairing for now.
    bool closing = false;  ///< Nothing more is paired, and it finishes with its last game.
    std::optional<RoundWait> awaits;
    bool joinable = false;                ///< A newcomer may enter.
    std::optional<int> last_entry_round;  ///< A newcomer may enter until this round is paired.
    bool too_many_rounds = false;         ///< An open Swiss that may run out of pairings with this field.
    std::optional<Millis> next_in;        ///< Until the start, or the next round.
    std::optional<Millis> ends_in;        ///< Until an arena pairs no more, or a wait for players ends it.
    std::optional<TournamentEnd> ended;
    std::vector<Standing> standings;    ///< One page. In a list of tournaments, only the winner.
    std::optional<Standing> me;         ///< The asker's own row, on whichever page it is.
    std::optional<WaitReason> waiting;  ///< Why the asker has no game.

    void describe(auto& io) {
        io.required("code", code);
        plan.describe(io);
        expect_a_board(io, plan.settings);
        io.required("state", state);
        io.required("round", round, not_negative);
        io.required("organiser", organiser);
        io.defaulted("entrants", entrants, not_negative);
        io.defaulted("games_running", games_running, not_negative);
        io.optional("on_hold", on_hold);
        io.optional("closing", closing);
        io.optional("awaits", awaits);
        io.optional("joinable", joinable);
        io.optional("last_entry_round", last_entry_round, positive);
        io.optional("too_many_rounds", too_many_rounds);
        io.optional("next_in_ms", next_in, not_negative);
        io.optional("ends_in_ms", ends_in, not_negative);
        io.optional("ended", ended);
        io.required("standings", standings);
        io.optional("me", me);
        io.optional("waiting", waiting);
    }
};

/// A pairing, and its game.
struct TournamentBoard {
    static constexpr ObjectInfo wire{.name = "tournament_board"};

    int id = 0;  ///< Unique in the tournament.
    int round = 0;
    std::array<PlayerInfo, 2> players;  ///< The one who opens is first.
    std::optional<BoardResult> result;
    bool corrected = false;  ///< The organiser set the result.
    std::optional<std::string> room;
    std::optional<std::string> game;
    std::vector<Move> moves;                     ///< If asked for, as is all that follows.
    std::optional<int> black;                    ///< Which of `players`, once that is settled.
    std::optional<int> to_act;                   ///< Which of `players`, while it runs.
    std::optional<std::array<Millis, 2>> clock;  ///< In the order of `players`, when sent.
    std::optional<Millis> due_in;                ///< What `to_act` has left for a slow game's move.

    void describe(auto& io) {
        io.required("id", id, not_negative);
        io.required("round", round, not_negative);
        io.required("players", players);
        io.optional("result", result);
        io.optional("corrected", corrected);
        io.optional("room", room);
        io.optional("game", game);
        io.optional("moves", moves);
        io.optional("black", black, seat_number);
        io.optional("to_act", to_act, seat_number);
        io.optional("clock_ms", clock, not_negative);
        io.optional("due_in_ms", due_in, not_negative);
    }
};

}  // namespace gomoku::proto
