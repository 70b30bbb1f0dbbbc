#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/session/games/game_store.hpp"
#include "client/session/session.hpp"

namespace gomoku::client {

/// Brings the games that an account has finished on other devices into the store. Each is fetched once, so
/// one that the player deletes stays deleted.
class PastGames {
public:
    PastGames(Session& session, GameStore& store) : session_(session), store_(store) {}

    /// Fetches what has ended since the last time, up to the latest 500. A guest has no other device.
    void fetch();

private:
    void ask_for_page(std::optional<std::string> after, int pages_left);
    /// False once it reaches a game that was fetched before.
    bool take(const std::vector<proto::PastGame>& page);
    void finish(bool is_complete);

    Session& session_;
    GameStore& store_;
    std::optional<std::string> fetching_for_;  ///< A player's id.
    bool is_wanted_again_ = false;
    std::vector<FetchedGame> fetched_;
};

}  // namespace gomoku::client
