#pragma once

#include <set>
#include <unordered_map>

#include "tests/sim/promises/promise.hpp"

namespace gomoku::sim {

/// Nobody is sent chat or a room that they may not see.
///
/// A player's line is for the two who sat there then, and a spectator's reaches the players only after the
/// game. A room's events are for those who are in it, and an unlisted room or game is in no list but its own
/// players'. Nobody gets a line from someone whom they ignore, and a player's data has no lines but their
/// own. An unlisted tournament is listed only for its own people, and only followers hear who has come
/// online.
class PrivacyPromise final : public Promise {
public:
    explicit PrivacyPromise(const Evidence& evidence) : Promise("privacy", evidence) {}

    void on_reply(const Connection& to, const Asked& asked, const proto::ReplyBody& reply) override;
    void on_event(const Connection& to, const proto::Event& event) override;
    void on_snapshot(const Connection& to, const proto::Snapshot& snapshot) override;
    void on_write(const server::Write& write) override;

private:
    struct Spoken {
        std::string room;
        std::set<std::string> audience;  ///< Empty for a spectator's line.
        bool is_held_back = false;       ///< A spectator's, until the game is over.
    };

    struct Talk {
        std::vector<Spoken*> waiting;  ///< For the first opponent, or for the end of the game.
        std::set<std::string> have_sat;
        std::array<Moment, 2> seated{};
    };

    void check_heard(const Connection& to, const proto::ChatLine& line) const;
    void check_line(const Connection& to, const std::string& code, const proto::ChatLine& line) const;
    void check_listed(const Connection& to, const std::string& code) const;
    void check_has_sat(const Connection& to, const std::string& code) const;
    void check_listed(const Connection& to, const TournamentHistory& tournament) const;
    void check_follows(const Connection& to, const std::string& other) const;
    void check_exported(const Connection& to, const std::string& text) const;

    std::unordered_map<std::string, Spoken> lines_;  ///< By text.
    std::map<std::string, std::string> speakers_;    ///< By text, for the lobby too.
    std::map<std::string, Talk> rooms_;
    std::map<std::string, std::array<std::string, 2>> private_games_;  ///< By id: their players.
    server::ConnectionId replying_to_ = 0;
    std::set<std::string> rooms_before_reply_;
};

}  // namespace gomoku::sim
