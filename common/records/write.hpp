#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/format.hpp"
#include "common/records/notice.hpp"
#include "common/records/record.hpp"

namespace gomoku::records {

struct Writing {
    std::string bytes;             ///< UTF-8; empty on an error.
    std::vector<Notice> warnings;  ///< What the format has no room for, such as variations.
    std::optional<Notice> error;   ///< Why the format would hold a different game.
};

/// SGF holds everything, so it gives neither warnings nor an error.
Writing write(Format format, std::span<const Record> games);
Writing write(Format format, const Record& game);

/// The old name of files::save_file.
[[nodiscard]] std::optional<std::string> save_file(const std::filesystem::path& path, std::string_view bytes);

}  // namespace gomoku::records
