#pragma once

#include <string>

#include "common/records/record.hpp"

namespace gomoku::records {

/// One game as SGF FF[4], in UTF-8.
std::string sgf_text(const Record& record);

}  // namespace gomoku::records
