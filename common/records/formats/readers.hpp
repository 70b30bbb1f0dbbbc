#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "common/records/formats/source.hpp"

// A reader for each format. Each returns at least one game, unless its source has failed. Text is UTF-8 by
// now.
namespace gomoku::records {

bool looks_like_sgf(std::string_view text);
/// Splits the bytes around each game that has a CA property, which is found before the encoding is known.
std::vector<Passage> sgf_passages(std::string_view bytes);
std::vector<Record> read_sgf(Source& source);

bool looks_like_psq(std::string_view text);
std::vector<Record> read_psq(Source& source);

bool looks_like_renlib(std::string_view bytes);
std::vector<Record> read_renlib(Source& source, const Decode& decode);

bool looks_like_pos(std::string_view bytes);
std::vector<Record> read_pos(Source& source);

bool looks_like_offsets(std::string_view text);
std::vector<Record> read_offsets(Source& source, std::optional<int> given_size);

std::vector<Record> read_move_list(Source& source, std::optional<int> given_size);

/// The usual board that is at least `needed` wide, for formats that state none.
constexpr int usual_size(int needed) {
    if (needed <= 15) return 15;
    return needed <= 20 ? 20 : max_board_size;
}

}  // namespace gomoku::records
