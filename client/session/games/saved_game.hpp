#pragma once

#include <optional>

#include "common/records/record.hpp"

namespace gomoku::client {

/// One of the player's own games, as My games keeps it.
struct SavedGame {
    records::Record record;
    std::optional<Colour> own_colour;  ///< Empty for two at one screen, and while the colours are open.
    bool between_people = false;
    bool at_one_screen = false;  ///< Which is not "between people": nobody there can be cheated.
    bool closed = false;         ///< Its server has given it up unfinished.

    /// It may still be going on, so the engine must keep out of it.
    bool is_live() const { return between_people && !record.result && !closed; }
    bool operator==(const SavedGame&) const = default;
};

}  // namespace gomoku::client
