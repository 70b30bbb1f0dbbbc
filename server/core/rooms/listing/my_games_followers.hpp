#pragma once

#include <chrono>
#include <string>

#include "server/core/people/people.hpp"

namespace gomoku::server {

/// The connections that have asked for `my_games` with `follow`.
class MyGamesFollowers : public Followers {
public:
    MyGamesFollowers(Journal& journal, const People& people)
        : Followers(journal, proto::event::MyGamesChanged{}, std::chrono::seconds(1)), people_(people) {}

    void note_change_for(const std::string& player_id) {
        if (const Person* person = people_.find_online(player_id)) {
            for (const ConnectionId connection : person->connections) note_change(connection);
        }
    }

private:
    const People& people_;
};

}  // namespace gomoku::server
