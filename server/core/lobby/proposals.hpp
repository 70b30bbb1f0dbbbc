#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>

#include "server/core/people/followers.hpp"

namespace gomoku::server {

/// A seek or a challenge that lasts only as long as its connection.
struct Proposal {
    std::string id;
    std::string maker_id;
    ConnectionId connection = 0;
    proto::Settings settings;
    int rating = 0;
    Time since;
    std::int64_t number = 0;  ///< Rises in the order that they are made.
    std::string pool;         ///< A seek's, from pool_of().
    std::string challenged;   ///< A challenge's.
    bool offered_the_ai = false;

    bool is_seek() const { return challenged.empty(); }
};

/// The open proposals, of which a player has one at most.
class Proposals {
public:
    Proposals(Journal& journal, Followers& seek_followers)
        : journal_(journal), seek_followers_(seek_followers) {}

    /// Returns the player's old one. A failed commit undoes it.
    std::optional<Proposal> replace(const std::string& player_id, std::optional<Proposal> proposal);

    /// These two are null if there is none.
    Proposal* made_by(const std::string& player_id);
    const Proposal* with_id(const std::string& id) const;

    const std::map<std::string, Proposal>& by_maker() const { return by_maker_; }
    const std::map<std::int64_t, const Proposal*>& seeks_by_number() const { return seeks_by_number_; }
    /// The players who seek there. There must be one.
    const std::set<std::string>& pool(const std::string& name) const { return pools_.at(name); }

private:
    std::optional<Proposal> remove(const std::string& player_id);
    void add(Proposal proposal);

    Journal& journal_;
    Followers& seek_followers_;
    std::map<std::string, Proposal> by_maker_;
    std::unordered_map<std::string, const Proposal*> by_id_;
    std::map<std::int64_t, const Proposal*> seeks_by_number_;
    std::map<std::string, std::set<std::string>> pools_;
};

}  // namespace gomoku::server
