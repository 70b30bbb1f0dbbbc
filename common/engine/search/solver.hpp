#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/platform.hpp"
#include "common/rules/clock.hpp"
#include "common/rules/game.hpp"

namespace gomoku::engine {

enum class WinBy : std::uint8_t {
    Fours,
    Threes,  ///< And by other moves that threaten a win by fours.
};

/// "fours" or "threes".
std::string_view id_of(WinBy kind);

struct ForcedWin {
    WinBy by;
    /// Both sides' moves against one defence, ending with the winning stone.
    std::vector<Point> line;
};

struct SolveLimits {
    std::optional<Millis> time;
    std::optional<std::int64_t> nodes;
    bool fours_only = false;
};

/// The work that goes into short wins by threats. Only a search for longer ones asks the network the way.
inline constexpr std::int64_t nodes_for_short_wins = 1 << 20;

struct Solution {
    std::optional<ForcedWin> win;
    /// With no win: the wider of the kinds of attack that were tried to their end, if either was.
    std::optional<WinBy> ruled_out;
};

/// Looks for a win for the side to move, by fours first.
Solution solve(const Game& game, const SolveLimits& limits, const StopToken& stop = {});

/// A win for the side to move that is proved against every legal defence, if one turns up within the limits.
std::optional<ForcedWin> find_forced_win(const Game& game, const SolveLimits& limits,
                                         const StopToken& stop = {});

}  // namespace gomoku::engine
