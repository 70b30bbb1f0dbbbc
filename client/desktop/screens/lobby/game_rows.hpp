#pragma once

#include <variant>

#include "client/desktop/screens/lobby/lists.hpp"

/// The lobby's two lists of games that have yet to end.
namespace gomoku::client {

using GameRow = std::variant<proto::SeekEntry, proto::RoomEntry, proto::OngoingGame, proto::SlowChallenge>;

/// Seeks to take, and then rooms to sit down in or to watch.
class OpenGamesList {
public:
    void draw(App& app, const ui::Rect& box);

private:
    Query<proto::request::ListSeeks> seeks_;
    SteadyList<GameRow> list_;
    double offset_ = 0;
};

/// Challenges to answer, the player's games, and the slow seeks and challenges that they have sent.
class YourGamesList {
public:
    void draw(App& app, const ui::Rect& box);

private:
    SteadyList<GameRow> list_;
    double offset_ = 0;
};

}  // namespace gomoku::client
