#pragma once

#include <memory>
#include <string>
#include <vector>

#include "client/desktop/ui/canvas.hpp"
#include "client/desktop/ui/input.hpp"

namespace gomoku::client::ui {

/// The system's window. window.cpp alone knows SFML's window and events, in 2.5, 2.6 and 3.
class Window : public Clipboard {
public:
    /// Throws std::runtime_error if there is no display.
    Window();
    ~Window() override;
    Window(const Window&) = delete;
    Window& operator=(const Window&) = delete;

    std::vector<Input> poll();
    /// True once each time that the player asks to close it.
    bool take_close_request();
    PixelBox size() const;
    double display_scale() const;
    /// As the desktop's portal names a window.
    std::string id() const;
    bool has_focus() const;
    /// As far as the desktop allows. It never shrinks.
    void grow_to(int width, int height);
    void set_title(const std::string& title);
    /// Brings the screen up to date, if anything changed or was uncovered.
    void show(const Canvas& canvas, const std::vector<PixelBox>& changed);

    std::string pasted() override;
    void copy(const std::string& text) override;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gomoku::client::ui
