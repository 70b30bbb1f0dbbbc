#include "server/preview/png.hpp"

#include <zlib.h>

#include <new>

namespace gomoku::server {
namespace {

std::string big_endian(std::size_t number) {
    std::string bytes;
    for (const int shift : {24, 16, 8, 0}) bytes += static_cast<char>(number >> shift);
    return bytes;
}

std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string body = type + data;
    return big_endian(data.size()) + body +
           big_endian(crc32_z(0, reinterpret_cast<const Bytef*>(body.data()), body.size()));
}

/// Each byte less the one above it, which leaves little of a grid or of the wood's grain.
std::vector<Bytef> filtered_rows(const Canvas& canvas) {
    constexpr Bytef filter_up = 2;
    const std::vector<std::uint8_t>& pixels = canvas.pixels();
    const std::size_t row_bytes = 3 * canvas.width();
    std::vector<Bytef> rows(pixels.size() + canvas.height());
    auto out = rows.begin();
    for (std::size_t row = 0; row < pixels.size(); row += row_bytes) {
        *out++ = filter_up;
        for (std::size_t i = row; i < row + row_bytes; ++i)
            *out++ = static_cast<Bytef>(pixels[i] - (row == 0 ? 0 : pixels[i - row_bytes]));
    }
    return rows;
}

}  // namespace

std::string to_png(const Canvas& canvas) {
    const std::vector<Bytef> rows = filtered_rows(canvas);
    uLongf length = compressBound(rows.size());
    std::string packed(length, '\0');
    if (compress(reinterpret_cast<Bytef*>(packed.data()), &length, rows.data(), rows.size()) != Z_OK)
        throw std::bad_alloc();
    packed.resize(length);
    const std::string eight_bit_rgb{8, 2, 0, 0, 0};
    return "\x89PNG\r\n\x1a\n" +
           png_chunk("IHDR", big_endian(canvas.width()) + big_endian(canvas.height()) + eight_bit_rgb) +
           png_chunk("IDAT", packed) + png_chunk("IEND", "");
}

}  // namespace gomoku::server
