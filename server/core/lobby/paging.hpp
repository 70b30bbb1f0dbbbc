#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

#include "server/core/types.hpp"

/// What the requests for a page of a list have in common.
namespace gomoku::server {

inline int page_size(std::optional<int> limit, int usual) {
    constexpr int longest = 100;
    return std::min(limit.value_or(usual), longest);
}

inline Error bad_limit() {
    return {ErrorCode::BadRequest, "limit must be 1 or more"};
}

inline Error bad_cursor() {
    return {ErrorCode::BadRequest, "after must be a list's next"};
}

inline std::optional<std::int64_t> number_in_cursor(std::string_view text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

}  // namespace gomoku::server
