#pragma once

#include <functional>
#include <optional>
#include <string>
#include <unordered_map>

#include "server/core/club.hpp"
#include "server/core/tournaments/live_tournament.hpp"
#include "server/core/tournaments/tournament_feed.hpp"

namespace gomoku::server {

namespace subject {

inline std::string tournament(const std::string& code) {
    return "tournament " + code;
}

inline std::string tournaments_by(const std::string& organiser_id) {
    return "tournaments by " + organiser_id;
}

inline constexpr const char* finished_tournaments = "finished tournaments";
/// Any row that holds a player's name. Naming each entrant would have a large read outdated for ever.
inline constexpr const char* deleted_names = "deleted names";

}  // namespace subject

/// The one path by which a tournament changes: in memory, in the journal and for its followers, and back
/// again in memory if the commit fails.
class TournamentLog {
public:
    TournamentLog(Club& club, TournamentFeed& feed) : club_(club), feed_(feed) {}

    /// For each unfinished tournament, as the server starts.
    void take_up(const LiveTournament& live);
    /// Whether any tournament has paired the player for a timed game, and that has no result yet.
    bool expects_at_a_board(const std::string& player_id) const { return open_boards_.contains(player_id); }

    void set_head(LiveTournament& live, const TournamentHead& head);
    void set_summary(LiveTournament& live, const TournamentSummary& summary);
    /// Returns the entrant's number.
    int add_entrant(LiveTournament& live, const Entrant& entrant);
    void set_status(LiveTournament& live, int number, proto::EntrantStatus status);
    /// Before the start it leaves no trace, and the last entrant takes the number. It undoes no removal.
    void withdraw(LiveTournament& live, int number);
    void add_pairing(LiveTournament& live, const Pairing& pairing);
    void set_pairing(LiveTournament& live, int id, const Pairing& pairing);
    /// Only in memory, as the store has a name in one place.
    void rename(LiveTournament& live, const proto::PlayerInfo& player);

private:
    void set_entrant(LiveTournament& live, int number, const std::optional<Entrant>& entrant);
    void change_entrant(LiveTournament& live, int number, const std::optional<Entrant>& entrant);
    void change_pairing(LiveTournament& live, int id, const std::optional<Pairing>& pairing);
    void count_board(const Tournament& tournament, int id, int change);
    void change_head(LiveTournament& live, const TournamentHead& head);
    void note_change(LiveTournament& live, std::function<void()> undo);
    void write(const LiveTournament& live, Write change);

    Club& club_;
    TournamentFeed& feed_;
    std::unordered_map<std::string, int> open_boards_;  ///< By player's id.
};

}  // namespace gomoku::server
