#pragma once

#include <memory>

namespace gomoku::client::ui {

/// What SFML leaves undone under X11: it aborts when there is no display, knows nothing of its scale, and
/// never says that a window was uncovered, which one that draws only on change has to know.
class X11Extras {
public:
    /// Throws std::runtime_error if there is no display, or it has no OpenGL.
    X11Extras();

    /// By the desktop's Xft.dpi; 1 where it states none.
    double display_scale() const;
    void watch(unsigned long window, int min_width, int min_height);
    /// Whether the window was uncovered since the last call.
    bool was_uncovered();

private:
    std::shared_ptr<void> display_;
};

}  // namespace gomoku::client::ui
