#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>

#include "server/core/journal.hpp"
#include "server/core/limits.hpp"
#include "server/core/running_clock.hpp"

namespace gomoku::server {

/// Tells those who follow a player that the player has come online. A short absence is no news, and neither
/// is coming back after a restart. It knows only the followers who are online, and tells a few at a time.
class Arrivals {
public:
    Arrivals(const Limits& limits, const RunningClock& clock, Journal& journal)
        : limits_(limits), clock_(clock), journal_(journal) {}

    /// For a player's first connection, and their last.
    void came(const Person& person);
    void left(const Person& person);
    /// The follower is online.
    void set_following(const std::string& follower_id, const std::string& followed_id, bool on);

    void sweep(const std::map<std::string, Person>& online, Time now);

private:
    const Limits& limits_;
    const RunningClock& clock_;
    Journal& journal_;
    Time started_at_ = clock_.now();
    std::set<std::pair<std::string, std::string>> follows_;  ///< The followed player, and the follower.
    std::unordered_map<std::string, Time> just_left_;
    std::map<std::string, std::string> untold_;  ///< Who has come, and the last follower who was told.
};

}  // namespace gomoku::server
