#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string_view>

#include "common/records/notice.hpp"

namespace gomoku::files {

enum class Readers : std::uint8_t {
    AsBefore,  ///< The file keeps its permissions, and a new one gets the usual ones.
    OwnerOnly,
};

/// Replaces the file whole or not at all. Returns the cause of a failure.
[[nodiscard]] std::optional<records::Notice> save_file(const std::filesystem::path& path,
                                                       std::string_view bytes,
                                                       Readers readers = Readers::AsBefore);

}  // namespace gomoku::files
