#include "server/net/http/gzip_splice.hpp"

#include <zlib.h>

namespace gomoku::server {
namespace {

std::uint32_t gzip_checksum(std::string_view text) {
    return static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(text.data()), text.size()));
}

std::string little_endian(std::size_t number, int width) {
    std::string bytes;
    for (int i = 0; i < width; ++i) bytes += static_cast<char>(number >> (8 * i));
    return bytes;
}

}  // namespace

GzipSplice::GzipSplice(std::string_view text, std::string_view deflated)
    : deflated_(deflated), length_(text.size()), checksum_(gzip_checksum(text)) {}

/// A stored block ends on a whole byte, so another stream's blocks can follow it.
GzipSplice::Ends GzipSplice::ends_for(std::string_view start) const {
    constexpr std::size_t longest_stored_block = 0xffff;
    std::string before{'\x1f', '\x8b', Z_DEFLATED, 0, 0, 0, 0, 0, 0, '\xff'};
    for (std::size_t at = 0; at < start.size(); at += longest_stored_block) {
        const std::string_view block = start.substr(at, longest_stored_block);
        before += '\0' + little_endian(block.size(), 2) + little_endian(~block.size(), 2);
        before += block;
    }
    const uLong checksum = crc32_combine(gzip_checksum(start), checksum_, static_cast<z_off_t>(length_));
    return {before, little_endian(checksum, 4) + little_endian(start.size() + length_, 4)};
}

}  // namespace gomoku::server
