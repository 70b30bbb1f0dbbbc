#pragma once

#include <string>

#include "client/desktop/ui/ui.hpp"

namespace gomoku::client {

/// A sentence that shows at the foot of the window for a while, clear of the bar.
struct Toast {
    std::string text;
    Millis until{0};
    Millis gives_way{0};  ///< From then on the pointer brushes it aside, since it may cover a control.

    /// False if there is nothing to show.
    bool draw(ui::Ui& ui, ui::Rgba face, ui::Rgba ink);
};

}  // namespace gomoku::client
