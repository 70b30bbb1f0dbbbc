#include "tests/sim/results_audit.hpp"

#include <gtest/gtest.h>

#include "server/core/ratings/ratings.hpp"

namespace gomoku::sim {

int audit_results(const server::StoredRoom& stored, const server::Room& room, server::Archive& archive) {
    std::vector<server::Ended> endings;
    for (const server::LoggedEvent& logged : stored.events) {
        const auto* ended = std::get_if<server::Ended>(&logged.event);
        if (ended != nullptr && ended->outcome != proto::Outcome::Void) endings.push_back(*ended);
    }
    for (const int seat : {0, 1}) {
        if (!room.is_person(seat)) continue;
        const std::string& id = room.seat(seat)->player->id;
        std::vector<server::Ended> history;
        for (const auto& game : archive.games({.player_id = id, .most = 10'000}))
            history.insert(history.begin(), game.ended);
        EXPECT_TRUE(history == endings) << history.size() << " games in the history of " << endings.size();

        std::vector<int> steps;
        int rating = 1500;
        for (const server::Ended& ended : endings) {
            EXPECT_EQ(ended.rating_changes.has_value(), room.settings().rated);
            if (ended.rating_changes) steps.push_back(rating += (*ended.rating_changes)[seat]);
        }
        const proto::Rating shown = shown_rating(rating_under(archive.ratings_of(id), room.settings().rules));
        EXPECT_EQ(shown.games, std::ssize(steps));
        EXPECT_EQ(shown.rating, rating);
        EXPECT_EQ(archive.rating_history(id, room.settings().rules, 10'000), steps);
    }
    return room.settings().rated ? static_cast<int>(endings.size()) : 0;
}

}  // namespace gomoku::sim
