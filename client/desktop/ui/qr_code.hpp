#pragma once

#include <string>

#include "client/desktop/ui/canvas.hpp"

namespace gomoku::client::ui {

/// Fills a square with the text's QR code and its margin. It is black on white in every theme, for cameras.
void draw_qr_code(Canvas& canvas, const Rect& box, const std::string& text);

}  // namespace gomoku::client::ui
