#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "server/core/rooms/room_event.hpp"
#include "server/core/secrets.hpp"

namespace gomoku::server {

/// How far a player's document has been written.
struct ExportPosition {
    int list = 0;  ///< Counted from 1; before the first comes the profile.
    bool list_is_empty = true;
    /// The key of the list's latest row has one of these, or both.
    std::string name;
    std::int64_t number = 0;
    Sequence in_room = 0;  ///< Unless 0, the room `number` is written only as far as this event.
};

std::string to_text(const ExportPosition& position);

/// Turns positions into cursors that nobody can read or forge. Each works for one player, until a restart.
class CursorSeal {
public:
    explicit CursorSeal(const Random& random) : random_(random) {}

    std::string seal(const ExportPosition& position, const std::string& player_id);
    std::optional<ExportPosition> open(const std::string& cursor, const std::string& player_id) const;

private:
    const Random& random_;
    std::optional<std::array<unsigned char, 32>> key_;  ///< Drawn for the first cursor.
};

}  // namespace gomoku::server
