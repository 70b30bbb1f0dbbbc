#pragma once

#include "client/desktop/screens/tournaments/tournament_pass.hpp"

namespace gomoku::client {

/// A tournament's link and its QR code.
class Poster {
public:
    /// Fills the box with a code that can be read across a room.
    void draw(const TournamentPass& pass, ui::Rect box);

private:
    std::size_t address_ = 0;
};

/// A small poster. True if the large one is asked for.
bool draw_link_card(const TournamentPass& pass, const ui::Rect& box);
/// All the boards and the standings, for a projector. Before the start it is the poster.
ScreenPtr wall_screen(std::string code, ScreenPtr back, bool with_poster);

}  // namespace gomoku::client
