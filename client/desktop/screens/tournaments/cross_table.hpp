#pragma once

#include "client/desktop/screens/tournaments/standings.hpp"

namespace gomoku::client {

/// Everyone's results: by opponent in a round robin that fits, and else by round.
class CrossTable {
public:
    void draw(const TournamentPass& pass, ui::Rect area);

private:
    StandingsPages pages_;
    int first_round_ = 1;
};

/// Green for a win, and so on.
ui::Rgba outcome_colour(const ui::Theme& theme, const proto::RoundEntry& entry);

}  // namespace gomoku::client
