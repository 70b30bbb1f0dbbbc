#pragma once

#include <ranges>
#include <set>
#include <string>
#include <tuple>

#include "server/core/people/person.hpp"

namespace gomoku::server {

/// A connection that gets a room's events.
struct Member {
    ConnectionId connection = 0;
    const Person* person = nullptr;
    bool away = false;  ///< A player who follows the game from elsewhere, and counts as absent.
};

/// A room's members. Coming, going and finding a player cost the same however many are watching.
class Members {
    struct ByPlayer {
        using is_transparent = void;  // NOLINT(readability-identifier-naming)

        bool operator()(const Member& a, const Member& b) const {
            return std::tie(a.person->id(), a.connection) < std::tie(b.person->id(), b.connection);
        }
        bool operator()(const Member& a, const std::string& id) const { return a.person->id() < id; }
        bool operator()(const std::string& id, const Member& b) const { return id < b.person->id(); }
    };

public:
    void add(const Member& member) { members_.insert(member); }
    void remove(const Member& member) { members_.erase(member); }

    /// Null unless the connection is a member.
    const Member* find(ConnectionId connection, const Person& person) const {
        const auto found = members_.find(Member{connection, &person});
        return found == members_.end() ? nullptr : &*found;
    }

    auto of(const std::string& player_id) const {
        const auto [first, last] = members_.equal_range(player_id);
        return std::ranges::subrange(first, last);
    }

    auto begin() const { return members_.begin(); }
    auto end() const { return members_.end(); }
    int size() const { return static_cast<int>(members_.size()); }
    bool empty() const { return members_.empty(); }
    /// So many that what is sent to all of them must be merged or left out.
    bool are_a_crowd() const { return size() > 16; }

private:
    std::set<Member, ByPlayer> members_;
};

}  // namespace gomoku::server
