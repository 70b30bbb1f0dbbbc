#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/records/record.hpp"

// How SGF spells points, rules, openings and results.
namespace gomoku::records {

/// Two letters from the top left, in either case, or a point such as "h8". It may be off the board.
std::optional<Point> parse_sgf_point(std::string_view text, int size);
std::string sgf_point(Point point, int size);

std::optional<Rules> parse_sgf_rules(std::string_view text);
std::optional<Opening> parse_sgf_opening(std::string_view text);

std::optional<Result> parse_sgf_result(std::string_view text);
std::string sgf_result(const Result& result);

/// Whether the record has its own value for this property of the root, in place of one not understood.
bool overrides_property(const Record& record, std::string_view id);

}  // namespace gomoku::records
