#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "common/records/format.hpp"
#include "common/records/notice.hpp"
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

/// A run of a file's bytes, with the encoding that the file names for it, if any.
struct Passage {
    std::string_view bytes;
    std::string_view label;
};

struct Decoded {
    std::string text;  ///< The passages in UTF-8, one after another.
    std::vector<Notice> warnings;
};

/// The parsers know no encodings: a desktop has iconv for that, and a browser has its own decoder.
using Decode = std::function<Decoded(std::span<const Passage>)>;

/// Either an error and no games, or at least one game. In those every point is on the board and every move
/// is on a free point. Beside an error, the only warnings are those about the encoding, which may explain it.
struct Reading {
    std::vector<Record> games;
    std::vector<Notice> warnings;
    std::optional<Notice> error;
};

/// Tells the format by content. `size` is the board of a move list that names none; left empty, it is 15, or
/// larger if the moves need it.
Reading parse(std::string_view bytes, const Decode& decode, std::optional<int> size = {});
/// Uses one format's reader, whatever the content looks like, so that each can be fuzzed alone.
Reading parse_as(Format format, std::string_view bytes, const Decode& decode, std::optional<int> size = {});

Notice file_too_large();

}  // namespace gomoku::records
