#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "common/rules/board.hpp"

namespace gomoku {

/// Why Black may not play a point under Renju.
enum class Foul : std::uint8_t { Overline, DoubleFour, DoubleThree };

/// "overline", "double-four" or "double-three".
std::string_view id_of(Foul foul);
std::optional<Foul> parse_foul(std::string_view id);

/// Judges a black stone on the free point `at`, by the RIF's rules. Tries stones on `board` and lifts them.
/// Contrived positions make the recursion exponential, so each further stone tried takes one from `trials`.
/// Once that is below zero, the rest count as legal untried.
std::optional<Foul> renju_foul(Board& board, Point at, int& trials);

}  // namespace gomoku
