#include "client/desktop/ui/qr_code.hpp"

#include <qrencode.h>

namespace gomoku::client::ui {
namespace {

/// The blank modules that the standard asks for on each side.
constexpr int qr_margin = 4;

Picture qr_picture(const std::string& text, int side) {
    Picture picture = blank_picture(side, side);
    // A screen is never scuffed, so the least error correction will do, and gives the largest modules.
    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!code) return picture;
    const std::unique_ptr<cairo_t, void (*)(cairo_t*)> cairo(cairo_create(picture.get()), cairo_destroy);
    set_colour(cairo.get(), rgb(0xffffff));
    trace_rounded(cairo.get(), {0, 0, 1.0 * side, 1.0 * side}, side / 25.0);
    cairo_fill(cairo.get());

    // Whole pixels keep the modules sharp and equal at any scale.
    const int pixels = std::max(1, side / (code->width + 2 * qr_margin));
    const int corner = (side - pixels * code->width) / 2;
    for (int row = 0; row < code->width; ++row) {
        for (int column = 0; column < code->width; ++column) {
            if ((code->data[row * code->width + column] & 1) != 0)
                cairo_rectangle(cairo.get(), corner + column * pixels, corner + row * pixels, pixels, pixels);
        }
    }
    set_colour(cairo.get(), rgb(0x000000));
    cairo_fill(cairo.get());
    return picture;
}

}  // namespace

void draw_qr_code(Canvas& canvas, const Rect& box, const std::string& text) {
    canvas.picture("qr " + text, box, [&](int side) { return qr_picture(text, side); });
}

}  // namespace gomoku::client::ui
