#pragma once

#include <memory>

namespace gomoku::client::ui {

/// What SFML leaves undone under X11: it aborts when there is no display, and never says that a window was
/// uncovered, which one that draws only on change has to know.
class Exposure {
public:
    /// Throws std::runtime_error if there is no display, or it has no OpenGL.
    Exposure();

    void watch(unsigned long window, int min_width, int min_height);
    /// Whether the window was uncovered since the last call.
    bool happened();

private:
    std::shared_ptr<void> display_;
};

}  // namespace gomoku::client::ui
