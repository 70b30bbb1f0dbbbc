#include "common/records/read.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>
#include <system_error>

#include "common/records/encoding.hpp"
#include "common/records/readers.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

constexpr std::size_t longest_pos = 256;

Reading failure(std::string cause) {
    return {.error = std::move(cause)};
}

Reading too_large() {
    return failure("the file is larger than the limit of " + std::to_string(limits::bytes >> 20) + " MiB");
}

/// The encoding comes before the grammar, because a GBK or Shift JIS character can end in "\" or "]".
std::string decoded(std::string_view bytes) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    const std::optional<std::string> wide = wide_encoding(bytes);
    std::string_view label = looks_like_psq(bytes) ? "" : sgf_charset_label(bytes);
    if (bytes.starts_with(byte_order_mark)) {
        bytes.remove_prefix(byte_order_mark.size());
        label = "UTF-8";
    }
    std::string text = Decoder(wide ? *wide : guess_encoding(bytes, label))(bytes);
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    while (text.ends_with('\0') || text.ends_with('\x1A'))
        text.pop_back();  // Padding, and DOS's end of file.
    return text;
}

std::vector<Record> games_in(Format format, Source& source, const ReadOptions& options) {
    switch (format) {
        case Format::Sgf: return read_sgf(source);
        case Format::Psq: return read_psq(source);
        case Format::RenLib: return read_renlib(source);
        case Format::Pos: return read_pos(source);
        case Format::Offsets: return read_offsets(source, options);
        case Format::MoveList: break;
    }
    return read_move_list(source, options);
}

bool is_binary(Format format) {
    return format == Format::RenLib || format == Format::Pos;
}

Reading read_content(Format format, std::string_view content, const ReadOptions& options) {
    if ((format == Format::MoveList || format == Format::Offsets) && content.size() > limits::list_bytes) {
        return failure("this is no SGF, .psq or RenLib file, and larger than a move list's limit of " +
                       std::to_string(limits::list_bytes >> 20) + " MiB");
    }
    Source source(content, is_binary(format) ? Source::Kind::Binary : Source::Kind::Text);
    try {
        if (options.size) source.board_size(*options.size, *options.size, content);
        return {games_in(format, source, options), source.warnings()};
    } catch (const ReadError& error) {
        return failure(error.what());
    }
}

Format text_format(std::string_view text) {
    // SGF's comments may quote the other formats, so one that plainly starts as SGF is SGF.
    const bool sgf = looks_like_sgf(text);
    if (sgf && skip_spaces(text).starts_with('(')) return Format::Sgf;
    if (looks_like_psq(text)) return Format::Psq;
    if (sgf) return Format::Sgf;
    return looks_like_offsets(text) ? Format::Offsets : Format::MoveList;
}

bool is_binary_byte(char c) {
    constexpr char escape = '\x1B';
    return static_cast<unsigned char>(c) < ' ' && c != escape && space_length({&c, 1}) == 0;
}

Reading read_text_or_pos(std::string_view bytes, const ReadOptions& options) {
    const std::string text = decoded(bytes);
    const Format format = text_format(text);
    if (format != Format::MoveList || std::ranges::none_of(text, is_binary_byte)) {
        return read_content(format, text, options);
    }
    if (bytes.size() <= longest_pos) return read_content(Format::Pos, bytes, options);
    return failure("byte 0: this is neither text nor a RenLib file");
}

}  // namespace

Reading read_as(Format format, std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > limits::bytes) return too_large();
    if (is_binary(format)) return read_content(format, bytes, options);
    return read_content(format, decoded(bytes), options);
}

Reading read_bytes(std::string_view bytes, const ReadOptions& options) {
    if (bytes.size() > limits::bytes) return too_large();
    if (bytes.empty()) return failure("the file is empty");
    if (looks_like_renlib(bytes)) return read_content(Format::RenLib, bytes, options);
    Reading reading = read_text_or_pos(bytes, options);
    // A .pos file has no header, only a length that fits its first byte, which text can have by chance.
    const bool ascii = std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
    if (looks_like_pos(bytes) && (reading.error || !ascii)) {
        if (Reading pos = read_content(Format::Pos, bytes, options); !pos.error) return pos;
    }
    return reading;
}

Reading read_stream(std::istream& stream, const ReadOptions& options) {
    std::string bytes;
    std::array<char, 1 << 16> chunk{};
    while (stream && bytes.size() <= limits::bytes) {
        stream.read(chunk.data(), chunk.size());
        bytes.append(chunk.data(), stream.gcount());
    }
    if (stream.bad()) return failure("reading failed after " + std::to_string(bytes.size()) + " bytes");
    return read_bytes(bytes, options);
}

Reading read_file(const std::filesystem::path& path, const ReadOptions& options) {
    std::error_code error;
    if (std::filesystem::is_directory(path, error)) return failure("this is a folder, not a file");
    if (const auto size = std::filesystem::file_size(path, error); !error && size > limits::bytes)
        return too_large();
    std::ifstream file(path, std::ios::binary);
    if (!file) return failure("can't be opened: " + std::generic_category().message(errno));
    return read_stream(file, options);
}

}  // namespace gomoku::records
