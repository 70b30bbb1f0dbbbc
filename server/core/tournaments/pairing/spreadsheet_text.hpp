#pragma once

#include <string>
#include <string_view>

namespace gomoku::pairing {

/// A quoted field of CSV. Where a spreadsheet would see a formula, a number, a date or a truth value, an
/// apostrophe goes first.
std::string spreadsheet_text(std::string_view text);

}  // namespace gomoku::pairing
