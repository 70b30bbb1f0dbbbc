#pragma once

#include <vector>

#include "client/desktop/screens/tournaments/tournament_pass.hpp"

namespace gomoku::client {

/// A table's headings and rows. A narrow one has no tie-breaks. `zoom` enlarges it all, for a wall.
struct StandingsTable {
    static constexpr double heading_height = 24;
    static constexpr double row_height = 32;

    const TournamentPass& pass;
    double zoom = 1;

    void draw_heading(ui::Rect& area) const;
    /// Cut off the top of `area`. A click opens the player's games and sums.
    void draw_row(ui::Rect& area, const proto::Standing& standing) const;
};

/// The first three and any who tie with them, as last seen: later pages don't have them.
class Podium {
public:
    /// Returns whether anybody stands on it.
    bool follow(const proto::Tournament& tournament);
    void draw(const TournamentPass& pass, const ui::Rect& box) const;

private:
    std::vector<proto::Standing> best_;
};

/// Pages of standings or of the cross-table, with the player's own row always in sight.
class StandingsPages {
public:
    using DrawRow = std::function<void(ui::Rect&, const proto::Standing&)>;

    /// Returns what is left of the bar under the rows.
    ui::Rect draw(const TournamentPass& pass, ui::Rect area, const DrawRow& draw_row);

private:
    NumberedPager pager_;
};

class StandingsTab {
public:
    void draw(const TournamentPass& pass, ui::Rect area);

private:
    StandingsPages pages_;
    Podium podium_;
    bool has_finished_ = false;
};

/// The face of a row, which is lit for the player's own. True if it was clicked.
bool standing_button(const TournamentPass& pass, const ui::Rect& box, const proto::Standing& standing);

}  // namespace gomoku::client
