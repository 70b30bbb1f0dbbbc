#include "common/records/read.hpp"

#include <algorithm>

#include "common/records/formats/readers.hpp"
#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

constexpr std::size_t longest_pos = 256;

Reading failure(Notice error) {
    return {.error = std::move(error)};
}

/// The encoding comes before the grammar, because a GBK or Shift JIS character can end in "\" or "]".
Decoded text_of(std::string_view bytes, const Decode& decode) {
    constexpr std::string_view byte_order_mark = "\uFEFF";
    Decoded decoded = decode(looks_like_psq(bytes) ? std::vector<Passage>{{bytes}} : sgf_passages(bytes));
    std::string& text = decoded.text;
    if (text.starts_with(byte_order_mark)) text.erase(0, byte_order_mark.size());
    while (text.ends_with('\0') || text.ends_with('\x1A'))
        text.pop_back();  // Padding, and DOS's end of file.
    return decoded;
}

std::vector<Record> games_in(Format format, Source& source, const Decode& decode, std::optional<int> size) {
    if (size) source.board_size(*size, *size, source.content());
    if (source.failed()) return {};
    switch (format) {
        case Format::Sgf: return read_sgf(source);
        case Format::Psq: return read_psq(source);
        case Format::RenLib: return read_renlib(source, decode);
        case Format::Pos: return read_pos(source);
        case Format::Offsets: return read_offsets(source, size);
        case Format::MoveList: break;
    }
    return read_move_list(source, size);
}

Reading parse_binary(Format format, std::string_view bytes, const Decode& decode, std::optional<int> size) {
    Source source(bytes, Source::Kind::Binary);
    return source.finish(games_in(format, source, decode, size));
}

Reading parse_text(Format format, const Decoded& decoded, std::optional<int> size) {
    if ((format == Format::MoveList || format == Format::Offsets) && decoded.text.size() > limits::list_bytes)
        return failure({Code::ListTooLarge, {std::int64_t{limits::list_bytes >> 20}}});
    Source source(decoded.text, Source::Kind::Text);
    source.set_encoding_warnings(decoded.warnings);
    return source.finish(games_in(format, source, {}, size));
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

Reading parse_text_or_pos(std::string_view bytes, const Decode& decode, std::optional<int> size) {
    const Decoded decoded = text_of(bytes, decode);
    const Format format = text_format(decoded.text);
    if (format != Format::MoveList || std::ranges::none_of(decoded.text, is_binary_byte))
        return parse_text(format, decoded, size);
    if (bytes.size() <= longest_pos) return parse_binary(Format::Pos, bytes, decode, size);
    return failure({.code = Code::NotText, .place = BytePlace{0}});
}

}  // namespace

Notice file_too_large() {
    return {Code::FileTooLarge, {std::int64_t{limits::bytes >> 20}}};
}

Reading parse_as(Format format, std::string_view bytes, const Decode& decode, std::optional<int> size) {
    if (bytes.size() > limits::bytes) return failure(file_too_large());
    if (format == Format::RenLib || format == Format::Pos) return parse_binary(format, bytes, decode, size);
    return parse_text(format, text_of(bytes, decode), size);
}

Reading parse(std::string_view bytes, const Decode& decode, std::optional<int> size) {
    if (bytes.size() > limits::bytes) return failure(file_too_large());
    if (bytes.empty()) return failure({Code::EmptyFile});
    if (looks_like_renlib(bytes)) return parse_binary(Format::RenLib, bytes, decode, size);
    Reading reading = parse_text_or_pos(bytes, decode, size);
    // A .pos file has no header, only a length that fits its first byte, which text can have by chance.
    const bool ascii = std::ranges::all_of(bytes, [](char c) { return (c & 0x80) == 0; });
    if (looks_like_pos(bytes) && (reading.error || !ascii)) {
        if (Reading pos = parse_binary(Format::Pos, bytes, decode, size); !pos.error) return pos;
    }
    return reading;
}

}  // namespace gomoku::records
