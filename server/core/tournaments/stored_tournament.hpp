#pragma once

#include <algorithm>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "proto/tournament_state.hpp"
#include "server/core/types.hpp"

/// The rows of which a tournament is stored. Scores and places are worked out from them.
namespace gomoku::server {

/// What a list of finished tournaments shows, so that it needs none of their boards.
struct TournamentSummary {
    int entrants = 0;
    std::optional<int> winner;  ///< An entrant's number.
    double winning_score = 0;

    bool operator==(const TournamentSummary&) const = default;
};

struct TournamentHead {
    std::string code;
    proto::PlayerInfo organiser;
    std::optional<std::string> key_hash;  ///< Of the `key` of the request that made it.
    Date created_at;
    proto::TournamentPlan plan;
    proto::TournamentState state = proto::TournamentState::Open;
    int round = 0;
    bool on_hold = false;
    /// While it is open, its expiry. Then the end of an arena, or of the pause before the next round.
    std::optional<Time> due;
    /// Set once nothing more is to be paired, which may be before the last game has ended.
    std::optional<proto::TournamentEnd> ending;
    TournamentSummary summary;  ///< Once it has finished.

    /// A wait for players does not count the time of the hold.
    void end_hold(Time now) {
        on_hold = false;
        if (due) due = std::max(*due, now);
    }
};

struct Entrant {
    proto::PlayerInfo player;  ///< Only the id is stored, so a name is in one place.
    std::optional<std::string> bot;
    std::optional<proto::Rating> rating;
    proto::EntrantStatus status = proto::EntrantStatus::Active;
};

/// The player who stands for a level of the AI in a tournament.
inline proto::PlayerInfo player_for_level(const std::string& level) {
    return {.id = "ai:" + level, .name = "Computer (" + level + ")", .engine = true};
}

/// Two entrants who are to play, by their numbers, or one who has a bye.
struct Pairing {
    int round = 0;  ///< 0 in an arena.
    int first = 0;  ///< Opens the game.
    std::optional<int> second;
    std::optional<proto::BoardResult> result;
    bool corrected = false;
    std::optional<std::string> room;  ///< Empty until the game has started.
    std::optional<std::string> game;  ///< Set once there is a result, if the game is or will be stored.
    bool is_played_on = false;        ///< The organiser has given the result, while the rated game goes on.

    bool is_bye() const { return !second; }
    bool is_undecided() const { return second && !result; }
    std::optional<std::string> running_room() const {
        return is_undecided() || is_played_on ? room : std::nullopt;
    }
    std::optional<std::string> game_to_replay() const { return is_played_on ? std::nullopt : game; }
};

struct StoredTournament {
    TournamentHead head;
    std::vector<Entrant> entrants;  ///< By number.
    std::vector<Pairing> pairings;  ///< By id, which is the order in which they were made.
};

struct FinishedTournament {
    std::int64_t number = 0;  ///< Given by the store, in the order that tournaments finish.
    TournamentHead head;
    std::optional<Entrant> winner;
};

/// The reads of tournaments. They block and throw as an Archive's do.
class TournamentArchive {
public:
    virtual ~TournamentArchive() = default;

    /// One that is damaged is logged and left out.
    virtual std::vector<StoredTournament> unfinished() = 0;
    virtual std::optional<StoredTournament> with_code(const std::string& code) = 0;
    virtual std::optional<TournamentHead> head_of(const std::string& code) = 0;
    virtual std::optional<std::string> code_for_key(const std::string& organiser_id,
                                                    const std::string& key_hash) = 0;
    /// Those that were listed and played, and the player's own. The latest first.
    virtual std::vector<FinishedTournament> finished(const std::string& player_id, std::int64_t before,
                                                     int most) = 0;
};

namespace write {

struct TournamentChange {
    std::shared_ptr<const TournamentHead> head;  ///< Held apart, so that a move's write stays small.
};

struct EntrantChange {
    std::string tournament;
    int number = 0;
    std::optional<Entrant> entrant;  ///< Empty frees the number.
};

struct PairingChange {
    std::string tournament;
    int id = 0;
    Pairing pairing;
};

}  // namespace write

}  // namespace gomoku::server
