#pragma once

#include "client/desktop/screens/tournaments/tournament_pass.hpp"

namespace gomoku::client {

/// A player's rounds and sums, with what the organiser can do about them.
ScreenPtr entrant_dialog(const TournamentPass& pass, const proto::Standing& standing);
ScreenPtr correction_dialog(const TournamentPass& pass, const proto::TournamentBoard& board);
/// Changes how many rounds a Swiss has.
ScreenPtr rounds_dialog(const TournamentPass& pass);
/// Seats the server's AI, or an engine that is online.
ScreenPtr seating_dialog(const TournamentPass& pass);
ScreenPtr export_dialog(const proto::Tournament& tournament);

}  // namespace gomoku::client
