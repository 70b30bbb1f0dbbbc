#pragma once

#include "client/desktop/screens/tournaments/tournament_pass.hpp"

/// The cards beside the standings. Each is cut off the top of `side`.
namespace gomoku::client {

/// Where the tournament stands, and the player's own part in it.
void draw_entry_card(const TournamentPass& pass, ui::Rect& side);
void draw_organiser_card(const TournamentPass& pass, ui::Rect& side);
/// It first offers a round robin, if the rounds are too many for the field.
void draw_start_button(const TournamentPass& pass, const ui::Rect& box);

}  // namespace gomoku::client
