#pragma once

#include "client/desktop/ui/canvas.hpp"
#include "common/rules/colour.hpp"

/// The board's surface and the stones, all computed.
namespace gomoku::client::ui {

void draw_surface(Canvas& canvas, const Theme& theme, const Rect& box, double radius);
void draw_stone(Canvas& canvas, const Theme& theme, Colour colour, Vec centre, double radius,
                double opacity = 1);
void draw_stone_shadow(Canvas& canvas, const Theme& theme, Vec centre, double radius);
/// Three stones on a corner of a board, as in the icon.
void draw_emblem(Canvas& canvas, const Theme& theme, const Rect& box);
/// Tic-tac-toe's marks: X for Black, O for White.
Rgba letter_ink(const Theme& theme, Colour colour);
void draw_letter(Canvas& canvas, Colour colour, Vec centre, double radius, Rgba ink);

}  // namespace gomoku::client::ui
