#pragma once

#include "client/desktop/app.hpp"

namespace gomoku::client {

/// The room's link with advice on who can use it, in `area`. `address` picks among the host's addresses.
void draw_invitation(App& app, ui::Rect area, std::size_t& address);
ui::Vec invitation_size(App& app);
ScreenPtr invitation_dialog();

}  // namespace gomoku::client
