#pragma once

#include <string>

#include "common/records/cursor.hpp"

namespace gomoku::cli {

/// The cursor's board as lines of text, with a legend.
std::string diagram(const records::Cursor& cursor);

}  // namespace gomoku::cli
