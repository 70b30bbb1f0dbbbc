#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "proto/state.hpp"

namespace gomoku::server {

/// What a shared link leads to.
struct PreviewSubject {
    enum class Kind : std::uint8_t { Room, Game, Tournament };

    Kind kind = Kind::Room;
    std::string name;  ///< A code or a finished game's id, as the path has it.

    bool operator==(const PreviewSubject&) const = default;
};

/// What anyone who has a link may be shown of it, without joining.
struct Preview {
    enum class State : std::uint8_t { Waiting, Playing, Finished };

    State state = State::Waiting;
    std::string tournament;  ///< Its name, which is a user's text. Empty for a game.
    /// Black's, then White's, or by seat until colours are known; empty for a free seat. They are users'
    /// text.
    std::array<std::string, 2> names;

    std::string rules;  ///< A rule set's id.
    int size = 0;
    std::optional<TimeControl> clock;  ///< With time odds, `base` is for the first of `names`.
    std::optional<int> days_per_move;
    bool rated = false;

    std::vector<Point> black_stones;
    std::vector<Point> white_stones;
    std::optional<Point> last_move;
    std::optional<proto::Result> result;  ///< If Finished. Its `seat` is the winner's place in `names`.

    bool operator==(const Preview&) const = default;
};

}  // namespace gomoku::server
