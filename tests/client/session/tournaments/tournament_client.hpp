#pragma once

#include "tests/client/session/client_fixture.hpp"

namespace gomoku::client {

/// Ana's client on a shared server.
class TournamentClientTest : public ClientTest {
protected:
    TournamentClientTest() { server.greet(); }

    /// Lets the client act, and returns its request of this type. The other requests wait.
    json next(const std::string& type) {
        client.tick(server.now);
        for (json& request : server.all_sent()) unanswered.push_back(std::move(request));
        const auto found =
            std::ranges::find_if(unanswered, [&](const json& each) { return each["type"] == type; });
        if (found == unanswered.end()) return nullptr;
        json request = *found;
        unanswered.erase(found);
        return request;
    }

    std::vector<json> unanswered;
    const proto::TournamentRef round_two{"CLUB42", "Club night", 2};
};

}  // namespace gomoku::client
