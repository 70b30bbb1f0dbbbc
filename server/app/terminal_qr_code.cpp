#include "server/app/terminal_qr_code.hpp"

#include <qrencode.h>

#include <array>
#include <memory>

namespace gomoku::server {

std::string terminal_qr_code(const std::string& text) {
    constexpr int margin = 4;
    // A character is two modules high. The colours are set, since cameras want dark on light in any theme.
    constexpr std::array blocks{" ", "▀", "▄", "█"};
    constexpr const char* black_on_white = "\x1b[38;5;16;48;5;231m";
    constexpr const char* usual_colours = "\x1b[0m";

    const std::unique_ptr<QRcode, void (*)(QRcode*)> code(
        QRcode_encodeString8bit(text.c_str(), 0, QR_ECLEVEL_L), QRcode_free);
    if (!code) return "";
    const auto module_at = [&](int row, int column) -> unsigned {
        if (row < 0 || column < 0 || row >= code->width || column >= code->width) return 0;
        return code->data[row * code->width + column] & 1U;
    };
    std::string lines;
    for (int row = -margin; row < code->width + margin; row += 2) {
        lines.append("\n").append(black_on_white);
        for (int column = -margin; column < code->width + margin; ++column)
            lines += blocks[module_at(row, column) + 2 * module_at(row + 1, column)];
        lines += usual_colours;
    }
    return lines;
}

}  // namespace gomoku::server
