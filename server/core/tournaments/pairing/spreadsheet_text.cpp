#include "server/core/tournaments/pairing/spreadsheet_text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cctype>

namespace gomoku::pairing {
namespace {

/// No formula and no number starts with a letter or a pictograph, in any script.
bool starts_like_a_word(std::string_view text) {
    utf8proc_int32_t first = 0;
    if (utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()), std::ssize(text), &first) <
        0) {
        return false;
    }
    const auto category = utf8proc_category(first);
    return (category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO) ||
           category == UTF8PROC_CATEGORY_SO;
}

/// Such as "TRUE", "Mar 1" and "sept2".
bool is_a_value_in_words(std::string_view text) {
    constexpr auto months =
        std::to_array<std::string_view>({"january", "february", "march", "april", "may", "june", "july",
                                         "august", "september", "october", "november", "december"});
    std::string word;
    for (const unsigned char letter : text) {
        if (!std::isalpha(letter)) break;
        word += static_cast<char>(std::tolower(letter));
    }
    const std::string_view rest = text.substr(word.size());
    if (rest.find_first_not_of(' ') == std::string_view::npos) return word == "true" || word == "false";
    const auto after_separator = rest.find_first_not_of(" .,/-");
    return word.size() >= 3 && after_separator != std::string_view::npos &&
           std::isdigit(static_cast<unsigned char>(rest[after_separator])) &&
           std::ranges::any_of(months, [&](std::string_view month) { return month.starts_with(word); });
}

/// Where the list separator is not a comma, Excel ignores our quotes and starts a cell after any of these.
bool could_start_a_formula(std::string_view text, std::size_t at) {
    if (at == 0 || std::string_view(";\t\r\n").find(text[at - 1]) == std::string_view::npos) return false;
    const auto first = text.find_first_not_of(" \"", at);
    return first != std::string_view::npos &&
           std::string_view("=+-@").find(text[first]) != std::string_view::npos;
}

}  // namespace

std::string spreadsheet_text(std::string_view text) {
    std::string field = "\"";
    if (!text.empty() && (!starts_like_a_word(text) || is_a_value_in_words(text))) field += '\'';
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (could_start_a_formula(text, at)) field += '\'';
        if (text[at] == '"') field += '"';
        field += text[at];
    }
    return field + '"';
}

}  // namespace gomoku::pairing
