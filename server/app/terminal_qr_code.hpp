#pragma once

#include <string>

namespace gomoku::server {

/// Lines of block characters, each after a line break, or nothing if the text is too long for a QR code.
std::string terminal_qr_code(const std::string& text);

}  // namespace gomoku::server
