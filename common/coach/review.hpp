#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "common/coach/analyst.hpp"
#include "common/coach/verdict.hpp"

namespace gomoku::coach {

struct ReviewedMove {
    Findings found;
    Judgement judged;
};

struct Review {
    std::vector<ReviewedMove> moves;         ///< One for each ply.
    std::optional<std::size_t> losing_move;  ///< An index; empty unless a fault decided the game.
};

/// Tells `progress` how many plies are done. Returns no moves if the analyst was stopped.
Review review(std::span<const Ply> plies, Analyst& analyst,
              const std::function<void(std::size_t)>& progress = {});

}  // namespace gomoku::coach
