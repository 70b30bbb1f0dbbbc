#pragma once

#include <array>
#include <cstdint>
#include <span>

/// The layout of SQLite's pages, of its write-ahead log (-wal) and of the log's index (-shm).
namespace gomoku::server {

inline constexpr int page_bytes = 4096;
inline constexpr int log_header_bytes = 32;
inline constexpr int frame_header_bytes = 24;
inline constexpr int frame_bytes = frame_header_bytes + page_bytes;
inline constexpr int log_index_region_bytes = 32768;

using Bytes = std::span<const std::uint8_t>;
using LogSalt = std::array<std::uint8_t, 8>;

std::uint32_t big_endian(Bytes four_bytes);

struct LogHeader {
    std::array<std::uint8_t, 16> format;
    LogSalt salt;  ///< Changes whenever the log starts over, which disowns the frames that are left in it.
    std::array<std::uint8_t, 8> checksum;

    bool is_sound() const;
};

/// One page of a commit.
struct LogFrame {
    std::array<std::uint8_t, 4> page_number;
    std::array<std::uint8_t, 4> pages_after_commit;
    LogSalt salt;
    std::array<std::uint8_t, 8> checksum;  ///< Goes on from that of the frame before, or of the header.
    std::array<std::uint8_t, page_bytes> page;

    bool ends_a_commit() const { return big_endian(pages_after_commit) != 0; }
    bool follows(Bytes checksum_before, const LogHeader& header) const;
};

/// The start of the index. SQLite updates it only after a commit is on the disk.
struct LogIndexHeader {
    std::array<std::uint8_t, 16> versions;
    std::uint32_t committed_frames;
    std::array<std::uint8_t, 12> size_and_checksum;
    LogSalt salt;
    std::array<std::uint8_t, 8> checksum;

    bool operator==(const LogIndexHeader&) const = default;
};

struct LogIndex {
    LogIndexHeader header;
    LogIndexHeader copy;
    std::uint32_t frames_in_the_database;
};

static_assert(sizeof(LogHeader) == log_header_bytes && sizeof(LogFrame) == frame_bytes);

}  // namespace gomoku::server
