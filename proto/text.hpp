#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace gomoku::proto {

/// One trimmed line that is safe on a screen and in a log: line breaks and tabs become spaces, and other
/// controls, direction overrides and invalid UTF-8 are dropped. Empty if nothing visible is left.
std::string clean_text(std::string_view text);

/// Equal for names that differ only in case, width, invisible characters or spaces.
std::string folded_name(std::string_view name);

/// NFC, so that a password is the same whichever keyboard composed its accents.
std::string composed(std::string_view utf8);

std::size_t count_code_points(std::string_view utf8);

}  // namespace gomoku::proto
