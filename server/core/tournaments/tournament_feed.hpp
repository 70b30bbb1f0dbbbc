#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "server/core/journal.hpp"

namespace gomoku::server {

/// What a connection may follow.
struct Topic {
    enum class Kind : std::uint8_t { List, Standings, Boards };

    Kind kind = Kind::List;
    std::string tournament;

    auto operator<=>(const Topic&) const = default;
};

/// Tells those who follow a topic, once, that it has changed. Each then asks again, so they are told only as
/// fast as their pages can be written, and a small crowd does not wait behind a large one.
class TournamentFeed {
public:
    explicit TournamentFeed(Journal& journal) : journal_(journal) {}

    /// `rows` is the size of the page that the connection will ask for.
    void follow(ConnectionId connection, const Topic& topic, int rows);
    bool is_following(ConnectionId connection, const Topic& topic) const;
    /// Whether anybody follows the tournament's standings or boards.
    bool is_followed(const std::string& code) const;
    void disconnect(ConnectionId connection);
    void note_change(const Topic& topic);

    Time next_wake() const;
    void deliver(Time now);
    void forget_empty_crowds(Time now);

private:
    struct Crowd {
        std::map<ConnectionId, int> up_to_date;  ///< With the rows of each.
        std::map<ConnectionId, int> behind;
        ConnectionId last_told = 0;  ///< 0 between two waves.
        Time next_wave_at;
        bool is_due = false;
    };

    void unfollow(ConnectionId connection, const Topic& topic);
    /// Goes on with the crowd's wave, and returns what is left of `rows`.
    int tell(const Topic& topic, int rows, Time now);

    Journal& journal_;
    std::map<Topic, Crowd> crowds_;
    std::multimap<Time, Topic> due_;
    std::unordered_map<ConnectionId, std::vector<Topic>> topics_;  ///< The latest last.
    Time next_delivery_;
};

}  // namespace gomoku::server
