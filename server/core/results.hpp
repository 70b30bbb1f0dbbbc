#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/core/live_room.hpp"

namespace gomoku::server {

/// Books finished games and the ratings that they change, in the batch that holds the game's end.
class Results {
public:
    Results(Archive& archive, Journal& journal) : archive_(archive), journal_(journal) {}

    /// An account's rating, or null for a guest. All who hold it share one copy, which is ahead of the disk.
    std::shared_ptr<StoredRating> rating_of(const proto::PlayerInfo& player, const std::string& rules);
    /// Gives a room that was just replayed its players' ratings.
    void load_ratings(LiveRoom& live);
    void forget_unheld();

    /// Call before the event is applied. Fills in its rating changes.
    void book(const LiveRoom& live, Ended& ended, Time now);

private:
    std::array<int, 2> rate(const LiveRoom& live, const Ended& ended, Time now);

    Archive& archive_;
    Journal& journal_;
    std::map<std::pair<std::string, std::string>, std::weak_ptr<StoredRating>> held_;
};

proto::Rating shown_rating(const StoredRating& stored);
std::optional<proto::Rating> shown_rating(const std::shared_ptr<StoredRating>& held);

}  // namespace gomoku::server
