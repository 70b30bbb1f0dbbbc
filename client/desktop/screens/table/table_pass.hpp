#pragma once

#include "client/desktop/screens/board_screen.hpp"
#include "client/desktop/screens/club.hpp"
#include "client/session/rooms/board_input.hpp"
#include "client/session/tournaments/standings_return.hpp"

namespace gomoku::client {

/// What the parts of the table work with in one pass.
struct TablePass {
    App& app;
    ui::Ui& ui;
    Client& client;
    Room& room;
    const RoomView& view;
    BoardInput& input;
    StandingsReturn& standings;
};

}  // namespace gomoku::client
