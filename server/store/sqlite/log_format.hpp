#pragma once

#include <array>
#include <cstdint>

/// The layout of SQLite's write-ahead log (-wal) and of its index (-shm): https://sqlite.org/walformat.html
namespace gomoku::server {

inline constexpr int page_bytes = 4096;
inline constexpr int log_header_bytes = 32;
inline constexpr int frame_header_bytes = 24;
inline constexpr int frame_bytes = frame_header_bytes + page_bytes;
inline constexpr int log_index_region_bytes = 32768;

/// The start of the index. SQLite updates it only after a commit is on the disk.
struct LogIndexHeader {
    std::array<std::uint8_t, 16> versions;
    std::uint32_t committed_frames;
    std::array<std::uint8_t, 12> size_and_checksum;
    std::array<std::uint8_t, 8> salt;
    std::array<std::uint8_t, 8> checksum;

    bool operator==(const LogIndexHeader&) const = default;
};

}  // namespace gomoku::server
