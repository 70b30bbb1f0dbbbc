#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>

#include "server/core/tournaments/pairing/standings.hpp"

namespace gomoku::pairing {

struct SheetPiece {
    std::string csv;
    std::optional<int> next;  ///< The `from` of the next piece.
};

/// The standings as CSV, from the row with index `from` until the piece has reached `bytes`, which it passes
/// by less than a row. Row 0 comes with the heading. `names` are by entrant, and stay text in a spreadsheet.
SheetPiece sheet_piece(const History& history, const Standings& standings, std::span<const std::string> names,
                       int from, std::size_t bytes);

}  // namespace gomoku::pairing
