#pragma once

#include "client/desktop/screens/table/table_pass.hpp"

/// A browser keeps a guest's token for one address alone, so at a new one they need a link that carries it.
namespace gomoku::client {

/// The guest who plays the host at this window's table and is away, or null.
const proto::PlayerInfo* absent_guest(App& app);
/// Copies `room_link` with a token that seats the guest again.
void draw_seat_link_button(App& app, const std::string& id, const ui::Rect& box,
                           const proto::PlayerInfo& guest, const std::string& room_link);
/// The warning that goes with that button.
std::string seat_link_advice(const proto::PlayerInfo& guest);
/// Cut off the top of `area`, from when the address changes until the friend is back. False if there is none.
bool draw_new_address_notice(const TablePass& pass, ui::Rect& area);

}  // namespace gomoku::client
