#pragma once

#include <string>
#include <string_view>

#include "common/records/read.hpp"

namespace gomoku::files {

/// Whether iconv knows the name.
bool is_encoding(std::string_view name);

/// records::decoder with iconv to convert and uchardet to guess. `encoding` is the user's choice.
records::Decode decoder(std::string encoding = {});

}  // namespace gomoku::files
