#pragma once

#include <cstddef>
#include <filesystem>
#include <istream>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/format.hpp"
#include "common/records/record.hpp"

namespace gomoku::records {

/// What one file may hold. Time and memory are linear below these.
namespace limits {
inline constexpr std::size_t bytes = std::size_t{64} << 20;
inline constexpr std::size_t list_bytes = std::size_t{4} << 20;  ///< Of a list of moves or offsets.
inline constexpr int nodes = 2'000'000;
inline constexpr int notes = 4'000'000;  ///< Set-up stones, labels and other property values.
inline constexpr int nesting = 10'000;   ///< Variations within variations.
inline constexpr int games = 100'000;
}  // namespace limits

struct ReadOptions {
    /// The board of a move list that names none. Left empty, it is 15, or larger if the moves need it.
    std::optional<int> size;
};

/// Either an error and no games, or at least one game. In those every point is on the board and every move
/// is on a free point. Messages are one line each, safe to print, and don't name the file.
struct Reading {
    std::vector<Record> games;
    std::vector<std::string> warnings;
    std::optional<std::string> error;  ///< Such as `line 3, column 7: z9 is off the 15x15 board`.
};

/// These tell the format and the encoding by content.
Reading read_bytes(std::string_view bytes, const ReadOptions& options = {});
Reading read_stream(std::istream& stream, const ReadOptions& options = {});
Reading read_file(const std::filesystem::path& path, const ReadOptions& options = {});

/// Reads with one format's reader, whatever the content looks like.
Reading read_as(Format format, std::string_view bytes, const ReadOptions& options = {});

}  // namespace gomoku::records
