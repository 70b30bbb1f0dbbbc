#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/session/requests/query.hpp"

namespace gomoku::client {

/// The player's unfinished games and waiting rooms on a shared server, from whatever device, and their slow
/// seeks and challenges. One request keeps it current, so it holds no room open.
class YourGames {
public:
    enum class News : std::uint8_t {
        None,
        Changed,
        SomeMayHaveEnded,  ///< A game has left the list, or this is the first list on its link.
    };
    News keep_fresh(Session& session, Millis now);
    void on_welcome(const std::string& player_id);
    /// A room that the player hears is ahead of the list, whose changes the server paces.
    void follow(const Room& room, Millis now);

    bool is_known() const { return query_.answer().has_value(); }
    std::optional<proto::ErrorCode> error() const { return query_.error(); }
    /// Those that wait for the player's move come first, and of those the most urgent.
    const std::vector<proto::OngoingGame>& games() const { return list_.games; }
    const std::vector<proto::SeekEntry>& seeks() const { return list_.seeks; }
    const std::vector<proto::SlowChallenge>& challenges() const { return list_.challenges; }
    const proto::OngoingGame* find(const std::string& code) const;
    std::optional<Millis> due_in(const proto::OngoingGame& game, Millis now) const;

    /// How many games wait for the player's move, apart from the one in that room.
    int count_waiting(const std::string& but_for = {}) const;
    /// The next of those. It goes round, so a game that is put off for now does not hide the others.
    std::optional<std::string> next_after(const std::string& code = {}) const;

private:
    Query<proto::request::MyGames> query_;
    proto::reply::OngoingGames list_;
    std::string player_id_;
    int answers_seen_ = 0;
    std::optional<std::vector<std::string>> listed_;  ///< The rooms in this link's last answer.
};

bool is_between_people(const proto::Seats& seats);

}  // namespace gomoku::client
