#pragma once

#include <string>
#include <string_view>

#include "common/records/read.hpp"

namespace gomoku::files {

/// Whether iconv knows the name.
bool is_encoding(std::string_view name);

/// Converts from `encoding`, which is the user's choice. If that is empty, a passage in UTF-8 stays as it is,
/// and any other is converted from the encoding that its label or else uchardet names. A guess gets a
/// warning.
records::Decode decoder(std::string encoding = {});

}  // namespace gomoku::files
