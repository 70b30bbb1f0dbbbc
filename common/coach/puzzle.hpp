#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/coach/analyst.hpp"
#include "common/coach/plies.hpp"
#include "common/platform.hpp"

namespace gomoku::coach {

inline constexpr int grade_count = 4;

/// A set-up position in which the side to move has a proved win.
struct Puzzle {
    Variant position;
    engine::ForcedWin win;
};

/// From 1, the easiest, to grade_count.
int grade_of(const engine::ForcedWin& win);

/// The shortest few of the forced wins that `player` missed or delayed.
std::vector<Puzzle> missed_wins(std::span<const Ply> plies, Colour player, const StopToken& stop = {});

struct Defence {
    Move reply;
    /// What the attacker still has after the reply; empty if the solver finds that the win has gone.
    std::optional<engine::ForcedWin> win;
};

/// Answers a legal move that did not end the game, made where the attacker had `win`.
Defence defend(const Game& before, const engine::ForcedWin& win, Point move, Analyst& analyst);

}  // namespace gomoku::coach
