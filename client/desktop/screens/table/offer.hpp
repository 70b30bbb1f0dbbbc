#pragma once

#include "client/desktop/app.hpp"

namespace gomoku::client {

inline constexpr double request_height = 78;
/// The opponent's open offer with its answers, if there is one. For any screen.
bool draw_offer(App& app, const ui::Rect& box);

}  // namespace gomoku::client
