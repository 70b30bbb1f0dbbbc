#pragma once

#include <memory>

#include "client/desktop/screens/club.hpp"

namespace gomoku::client {

/// The usual clocks in a row, and a dialog for every other: any increment, byo-yomi, time odds or days.
class ClockChooser {
public:
    /// Cuts 112 off the top of `area`. In a local game nobody can claim the win of a player who is away.
    void draw(App& app, ui::Rect& area, const GameSetup& setup, proto::Settings& picked,
              bool is_local = false);

private:
    std::shared_ptr<proto::Settings> edited_;  ///< Shared with the dialog while that is open.
};

}  // namespace gomoku::client
