#pragma once

#include <string>
#include <string_view>

namespace gomoku::client {

/// UTF-8 text of any length, made quick to lay out, which takes time by the square of a word's or a
/// paragraph's length. Very long ones are broken, and the whole is cut short with a note that says so.
std::string fit_to_lay_out(std::string_view text);

}  // namespace gomoku::client
