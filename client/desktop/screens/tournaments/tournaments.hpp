#pragma once

#include <string>

#include "client/desktop/screens/screens.hpp"
#include "client/session/tournaments/standings_return.hpp"

/// What the rest of the window knows of tournaments. It all needs a connection.
namespace gomoku::client {

ScreenPtr tournament_screen(std::string code, bool at_boards = false);
/// The lobby's tab. It draws into a box, on a panel of the lobby's.
class TournamentList {
public:
    TournamentList();
    void draw(App& app, const ui::Rect& box);

private:
    class Rows;
    std::shared_ptr<Rows> rows_;
};
/// Goes to the room with this code or, if there is none, to the tournament.
void open_code(App& app, const std::string& code);

/// Such as "Club night · Round 2".
std::string round_title(const proto::TournamentRef& tournament);
/// Leaves the table of a tournament's game for the tournament. It may be called during a pass.
void leave_for_tournament(App& app);
/// The row of buttons after a tournament's game, which goes back to the standings by itself.
void draw_tournament_ways_on(App& app, const ui::Rect& row, StandingsReturn& standings);
/// Offers the way to a board that waits while the player is in another timed game. For any screen.
void draw_board_call(App& app);

}  // namespace gomoku::client
