#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/records/source.hpp"

// A reader for each format. Each returns at least one game or throws ReadError. Text is UTF-8 by now.
namespace gomoku::records {

bool looks_like_sgf(std::string_view text);
/// The value of the first CA property, found before the encoding is known.
std::string_view sgf_charset_label(std::string_view bytes);
std::vector<Record> read_sgf(Source& source);

bool looks_like_psq(std::string_view text);
std::vector<Record> read_psq(Source& source);

bool looks_like_renlib(std::string_view bytes);
std::vector<Record> read_renlib(Source& source);

bool looks_like_pos(std::string_view bytes);
std::vector<Record> read_pos(Source& source);

bool looks_like_offsets(std::string_view text);
std::vector<Record> read_offsets(Source& source, const ReadOptions& options);

std::vector<Record> read_move_list(Source& source, const ReadOptions& options);

/// The usual board that is at least `needed` wide, for formats that state none.
constexpr int usual_size(int needed) {
    if (needed <= 15) return 15;
    return needed <= 20 ? 20 : max_board_size;
}

}  // namespace gomoku::records
