#pragma once

#include "client/desktop/app.hpp"

namespace gomoku::client {

/// The room's link and QR code, with advice on who can use them. `address` picks among the host's addresses.
void draw_invitation(App& app, ui::Rect area, std::size_t& address);
ui::Vec invitation_size(App& app);
ScreenPtr invitation_dialog();

}  // namespace gomoku::client
