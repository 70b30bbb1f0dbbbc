#pragma once

#include "client/desktop/screens/table/table_pass.hpp"

namespace gomoku::client {

/// A seat's clock with its periods of byo-yomi, or the days left for its move, cut off the right of `card`.
void draw_seat_clock(const TablePass& pass, ui::Rect& card, int seat);

}  // namespace gomoku::client
