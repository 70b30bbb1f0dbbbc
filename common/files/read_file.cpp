#include "common/files/read_file.hpp"

#include <array>
#include <cerrno>
#include <fstream>

#include "common/files/encoding.hpp"

namespace gomoku::files {

using records::Code;
using records::Notice;
using records::Reading;

Reading read_bytes(std::string_view bytes, const ReadOptions& options) {
    return records::parse(bytes, decoder(options.encoding), options.size);
}

Reading read_stream(std::istream& stream, const ReadOptions& options) {
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    while (stream && bytes.size() <= records::limits::bytes) {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), stream.gcount());
    }
    if (stream.bad()) return {.error = Notice{Code::ReadingFailed, {std::ssize(bytes)}}};
    return read_bytes(bytes, options);
}

Reading read_file(const std::filesystem::path& path, const ReadOptions& options) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) return {.error = Notice{Code::IsFolder}};
    if (const auto size = std::filesystem::file_size(path, error); !error && size > records::limits::bytes)
        return {.error = records::file_too_large()};
    std::ifstream file(path, std::ios::binary);
    if (!file) return {.error = Notice{Code::CannotOpen, {std::error_code(errno, std::generic_category())}}};
    return read_stream(file, options);
}

}  // namespace gomoku::files
