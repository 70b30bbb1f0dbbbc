#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "common/records/record.hpp"

// How SGF spells points, rules, openings, results and text.
namespace gomoku::records {

/// Two letters from the top left, in either case, or a point such as "h8". It may be off the board.
std::optional<Point> parse_sgf_point(std::string_view text, int size);
std::string sgf_point(Point point, int size);

/// The name comes first, and anything may follow it, as in "Renju (RIF)".
std::optional<Rules> parse_sgf_rules(std::string_view text);
std::optional<Opening> parse_sgf_opening(std::string_view text);

/// A reason other than SGF's three, as in "B+Five", leaves the cause unstated.
std::optional<Result> parse_sgf_result(std::string_view text);
std::string sgf_result(const Result& result);

/// Whether the property is one that the reader takes for the root from any node up to the first move.
bool is_description(std::string_view id);
/// Whether a value of RU, ON or RE says anything that the record's own field for it can't.
bool says_more_than_a_field(std::string_view id, std::string_view text);
/// Whether the record's own field contradicts this property of its root, as it may once it has been edited.
bool overrides_property(const Record& record, const Property& kept);

/// Plain text with a backslash before each "]" and "\", and before each character of `also`.
std::string sgf_escaped(std::string_view text, std::string_view also = {});
/// A value as a file has it, made plain, with its brackets escaped and only the backslashes that matter.
std::string sgf_respelled(std::string_view raw);

}  // namespace gomoku::records
