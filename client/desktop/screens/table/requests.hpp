#pragma once

#include "client/desktop/screens/table/table_pass.hpp"

namespace gomoku::client {

/// The most pressing of a new address, an absent opponent, their offer, their next game and a challenge, cut
/// off the top of `area`. False if there is none.
bool draw_request(const TablePass& pass, ui::Rect& area);

}  // namespace gomoku::client
