#pragma once

#include <set>

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// `my_games` tells a player's unfinished rooms and slow invitations, all of them and no others, exactly as
/// they were stored at one time between the request and its reply. Those that wait for the player come first.
class MyGamesPromise final : public Promise {
public:
    explicit MyGamesPromise(const Evidence& evidence) : Promise("my games", evidence) {}

    void on_request(const Connection& from, const Asked& asked) override;
    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void after_write(const server::Write& write) override;
    void on_crash() override { truths_.clear(); }

private:
    struct Entry {
        int seat = 0;
        bool is_my_turn = false;
        std::vector<Move> moves;
        bool operator==(const Entry&) const = default;
    };

    struct Listing {
        std::map<std::string, Entry> games;  ///< By room.
        std::set<std::string> invitations;
        bool operator==(const Listing&) const = default;
    };

    Listing stored_listing(const std::string& player) const;

    std::map<Moment, std::vector<Listing>> truths_;  ///< By request: each that has held since it came.
};

}  // namespace gomoku::sim
