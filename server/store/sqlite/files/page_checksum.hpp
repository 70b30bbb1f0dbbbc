#pragma once

#include <array>
#include <cstdint>

#include "server/store/sqlite/files/log_format.hpp"

/// Each page ends with a checksum, in bytes that SQLite is told to leave alone. It covers all of the page but
/// its unused space and the values of rows that have checksums of their own, so that damage to such a row
/// costs only that row.
namespace gomoku::server {

using Page = std::array<std::uint8_t, page_bytes>;

inline constexpr int page_trailer_bytes = 16;

/// A page's kind is told from its first byte, where others hold a page number. This keeps the two apart.
inline constexpr int most_pages = (1 << 25) - 1;

/// Leaves the page's sum in SQLite's log as it was, since SQLite has worked that out before the page is
/// written.
void set_checksum(Page& page);
bool has_its_checksum(const Page& page);

/// SQLite leaves copies of rows there when it rearranges a page, and they would outlive the rows.
void clear_unused_space(Page& page);

}  // namespace gomoku::server
