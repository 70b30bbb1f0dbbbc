#pragma once

#include <fmt/core.h>

#include <string>

/// Every sentence that a player reads goes through these, whole, with its blanks numbered: "{0} wins".
/// For xgettext: --keyword=tr --keyword=tr_count:1,2
namespace gomoku::client {

std::string translate(const char* one, const char* many, long count, fmt::format_args blanks);

template <class... Blanks>
std::string tr(const char* text, const Blanks&... blanks) {
    return translate(text, nullptr, 1, fmt::make_format_args(blanks...));
}

/// The count is blank 0.
template <class... Blanks>
std::string tr_count(const char* one, const char* many, long count, const Blanks&... blanks) {
    return translate(one, many, count, fmt::make_format_args(count, blanks...));
}

}  // namespace gomoku::client
