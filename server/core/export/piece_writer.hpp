#pragma once

#include <optional>
#include <string>

#include "server/core/export/cursor.hpp"
#include "server/core/export/entries.hpp"

namespace gomoku::server {

struct ExportPiece {
    std::string text;
    std::optional<ExportPosition> next;  ///< Empty for the last.
    std::size_t events_replayed = 0;
};

/// Writes a player's document from a position on, until the piece is long or has cost enough. It goes by
/// keys, so rows that come or go between pieces leave the document whole.
ExportPiece write_piece(Archive& archive, const ExportAsker& asker, const ExportPosition& from);

}  // namespace gomoku::server
