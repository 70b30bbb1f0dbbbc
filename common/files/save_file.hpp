#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "common/records/notice.hpp"

namespace gomoku::files {

/// Replaces the file whole or not at all, and keeps its permissions. Returns the cause of a failure.
[[nodiscard]] std::optional<records::Notice> save_file(const std::filesystem::path& path,
                                                       std::string_view bytes);

}  // namespace gomoku::files
