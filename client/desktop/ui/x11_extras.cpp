#include "client/desktop/ui/x11_extras.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "client/text/tr.hpp"

// Last, since it defines such words as None.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

namespace gomoku::client::ui {

X11Extras::X11Extras() {
    Display* display = XOpenDisplay(nullptr);
    if (display == nullptr) {
        const char* name = std::getenv("DISPLAY");
        throw std::runtime_error(name == nullptr || *name == '\0'
                                     ? tr("there is no display to open a window on (DISPLAY is not set)")
                                     : tr("cannot open the display {0}", name));
    }
    display_ = std::shared_ptr<Display>(display, XCloseDisplay);
    int unused = 0;
    if (XQueryExtension(display, "GLX", &unused, &unused, &unused) == 0) {
        throw std::runtime_error(tr("the display has no OpenGL (GLX)"));
    }
}

double X11Extras::display_scale() const {
    const char* dpi = XGetDefault(static_cast<Display*>(display_.get()), "Xft", "dpi");
    return dpi == nullptr ? 1
                          : static_cast<double>(std::clamp(std::strtol(dpi, nullptr, 10), 96L, 384L)) / 96.0;
}

void X11Extras::watch(unsigned long window, int min_width, int min_height) {
    auto* display = static_cast<Display*>(display_.get());
    XSelectInput(display, window, ExposureMask);
    XSizeHints hints{};
    hints.flags = PMinSize;
    hints.min_width = min_width;
    hints.min_height = min_height;
    XSetWMNormalHints(display, window, &hints);
    XSync(display, False);
}

bool X11Extras::was_uncovered() {
    auto* display = static_cast<Display*>(display_.get());
    const int count = XPending(display);
    XEvent event;
    for (int i = 0; i < count; ++i) XNextEvent(display, &event);
    return count > 0;
}

}  // namespace gomoku::client::ui
