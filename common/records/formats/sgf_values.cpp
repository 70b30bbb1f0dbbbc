#include "common/records/formats/sgf_values.hpp"

#include "common/records/formats/builder.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {

std::optional<Point> parse_sgf_point(std::string_view text, int size) {
    text = trimmed(text);
    if (text.size() != 2 || !is_letter(text[0]) || !is_letter(text[1])) return parse_point(text);
    return flipped({lowered(text[0]) - 'a', lowered(text[1]) - 'a'}, size);
}

std::string sgf_point(Point point, int size) {
    const Point from_top = flipped(point, size);
    return {static_cast<char>('a' + from_top.column), static_cast<char>('a' + from_top.row)};
}

std::optional<Rules> parse_sgf_rules(std::string_view text) {
    const std::string name = folded(text);
    // A remark may follow the name, as in "Renju (RIF)".
    const std::string first_word = folded(text.substr(0, text.find_first_of(" (,;", 1)));
    for (const std::string& tried : {name, first_word}) {
        if (tried == "rif") return Rules::Renju;
        for (const RuleSet& set : rule_sets()) {
            if (folded(set.id) == tried) return set.rules;
        }
    }
    return std::nullopt;
}

std::optional<Opening> parse_sgf_opening(std::string_view text) {
    const std::string name = folded(text);
    for (const Opening opening : openings()) {
        if (folded(id_of(opening)) == name) return opening;
    }
    return std::nullopt;
}

std::optional<Result> parse_sgf_result(std::string_view text) {
    const std::string word = folded(text);
    if (text == "0" || word == "draw" || word == "jigo") return Result{Result::Outcome::Draw};
    if (word == "void") return Result{Result::Outcome::Void};
    const bool black = starts_with_any_case(text, "b+");
    if (!black && !starts_with_any_case(text, "w+")) return std::nullopt;
    Result result = win_for(black ? Colour::Black : Colour::White);
    const char cause = word.size() > 1 ? word[1] : ' ';
    if (cause == 'r') result.cause = Result::Cause::Resignation;
    if (cause == 't') result.cause = Result::Cause::Time;
    if (cause == 'f') result.cause = Result::Cause::Forfeit;
    return result;
}

std::string sgf_result(const Result& result) {
    if (result.outcome == Result::Outcome::Draw) return "0";
    if (result.outcome == Result::Outcome::Void) return "Void";
    std::string text = result.outcome == Result::Outcome::BlackWins ? "B+" : "W+";
    if (result.cause == Result::Cause::Resignation) text += 'R';
    if (result.cause == Result::Cause::Time) text += 'T';
    if (result.cause == Result::Cause::Forfeit) text += 'F';
    return text;
}

bool overrides_property(const Record& record, std::string_view id) {
    return (id == "RU" && record.rules) || (id == "RE" && record.result) ||
           (id == "ON" && record.opening != Opening::Free);
}

}  // namespace gomoku::records
