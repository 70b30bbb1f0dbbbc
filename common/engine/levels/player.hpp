#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "common/platform.hpp"
#include "common/rules/clock.hpp"
#include "common/rules/game.hpp"

namespace gomoku::engine {

/// The levels' ids, weakest first.
std::span<const std::string_view> level_ids();

/// Whether the level answers within milliseconds, so that it should never wait behind one that does not.
bool is_quick_level(std::string_view id);
/// The other levels judge by the fitted tables alone.
bool uses_network(std::string_view id);

struct TurnRequest {
    std::string_view level;  ///< One of level_ids().
    std::uint64_t seed = 0;
    /// The longest that `master` thinks. Levels that are defined by work ignore it.
    Millis think_time{2000};
    /// With a clock: the time in hand and the increment. No level oversteps it.
    std::optional<Millis> time_left;
    Millis increment{0};
};

/// A legal action for the side to act in an unfinished game, whatever its opening asks for.
/// Returns at once when stopped. Several threads may call it at a time.
Action choose_action(const Game& game, const TurnRequest& request, const StopToken& stop);

}  // namespace gomoku::engine
