#include "common/records/encoding.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "common/records/text.hpp"

namespace gomoku::records {
namespace {

using namespace std::string_view_literals;

/// The bytes around one above 127. Offsets past either end read as 0.
struct Around {
    std::string_view bytes;
    std::size_t at;

    int operator[](int offset) const {
        const std::size_t index = at + offset;
        return index < bytes.size() ? static_cast<unsigned char>(bytes[index]) : 0;
    }
    bool within(int offset, int low, int high) const {
        return (*this)[offset] >= low && (*this)[offset] <= high;
    }
    bool letter(int offset) const { return is_letter(static_cast<char>((*this)[offset])); }
};

/// A character's length in some encoding, and how usual it is there, from 0 to 1.
struct Character {
    int length;
    double usual;
};

int utf8_length(const Around& b) {
    utf8proc_int32_t code = 0;
    const std::string_view rest = b.bytes.substr(b.at, 4);
    return static_cast<int>(
        utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(rest.data()), std::ssize(rest), &code));
}

Character as_utf8(const Around& b) {
    const int length = utf8_length(b);
    if (length <= 0) return {1, 0};
    // Many Chinese characters in GBK are also two-byte UTF-8, but there they stand outside any word.
    const bool latin = b[0] <= 0xC8 && (b.letter(-1) || b.letter(2));
    const bool in_word = b[0] > 0xC8 && ((b[-2] | 1) == (b[0] | 1) || (b[2] | 1) == (b[0] | 1));
    return {length, length > 2 || latin || in_word ? 1 : 0.6};
}

Character as_gbk(const Around& b) {
    if (b.within(0, 0x81, 0xFE) && b.within(1, 0x30, 0x39) && b[2] > 0x80 && b.within(3, 0x30, 0x39)) {
        return {4, 0.5};
    }
    if (!b.within(0, 0x81, 0xFE) || !b.within(1, 0x40, 0xFE)) return {1, 0};
    const bool usual = (b.within(0, 0xA1, 0xA3) || b.within(0, 0xB0, 0xD7)) && b[1] >= 0xA1;
    if (usual) return {2, 1};
    // Here GBK has traditional characters, and Shift JIS its kana and then its usual kanji.
    if (b[0] <= 0xA0) return {2, b[0] <= 0x83 ? 0.3 : 0.72};
    return {2, 0.55};
}

Character as_big5(const Around& b) {
    if (!b.within(0, 0xA1, 0xF9) || !(b.within(1, 0x40, 0x7E) || b.within(1, 0xA1, 0xFE))) return {1, 0};
    return {2, b[0] <= 0xC6 ? 0.9 : 0.4};
}

Character as_shift_jis(const Around& b) {
    if (b.within(0, 0xA1, 0xDF)) return {1, 0.2};
    if (!(b.within(0, 0x81, 0x9F) || b.within(0, 0xE0, 0xFC)) || !b.within(1, 0x40, 0xFC)) return {1, 0};
    return {2, b[0] <= 0x83 || b.within(0, 0x88, 0x98) ? 0.9 : 0.4};
}

Character as_euc_kr(const Around& b) {
    if (!b.within(0, 0x81, 0xFD) || !b.within(1, 0x41, 0xFE)) return {1, 0};
    return {2, (b[0] == 0xA1 || b.within(0, 0xB0, 0xC8)) && b[1] >= 0xA1 ? 0.9 : 0.4};
}

Character as_euc_jp(const Around& b) {
    if (!b.within(0, 0xA1, 0xF4) || !b.within(1, 0xA1, 0xFE)) return {1, 0};
    return {2, b[0] <= 0xA5 || b.within(0, 0xB0, 0xCF) ? 0.85 : 0.4};
}

Character as_cyrillic(const Around& b) {
    const auto lower = [&](int offset) { return b[offset] >= 0xE0 || b[offset] == 0xB8; };
    if (b[0] < 0xC0 && !lower(0)) return {1, 0.3};
    if (b.letter(-1) || b.letter(1)) return {1, 0.1};
    const bool in_word = lower(0) ? b[-1] >= 0xC0 || lower(1) : b[-1] < 0x80 && lower(1);
    return {1, in_word ? 0.95 : 0.4};
}

Character as_western(const Around& b) {
    const bool crowded = b[-1] >= 0x80 || b[1] >= 0x80;
    const bool in_word = b.letter(-1) || b.letter(1) || (crowded && (b.letter(-2) || b.letter(2)));
    if (crowded) return {1, in_word && b[0] >= 0xC0 ? 0.7 : 0.3};
    return {1, in_word && b[0] >= 0xC0 ? 0.95 : 0.7};
}

struct Candidate {
    std::string_view encoding;
    Character (*judge)(const Around&);
    std::string_view labels;  ///< Folded, each between spaces.
    bool only_if_labelled = false;
};

constexpr std::array<Candidate, 15> candidates{{
    {"UTF-8", as_utf8, " utf8 "},
    {"GB18030", as_gbk, " gb2312 gbk gb18030 cp936 euccn "},
    {"CP1252", as_western, " iso88591 latin1 windows1252 cp1252 "},
    {"CP1251", as_cyrillic, " windows1251 cp1251 "},
    {"CP932", as_shift_jis, " shiftjis sjis cp932 windows31j "},
    {"BIG5", as_big5, " big5 cp950 "},
    {"CP949", as_euc_kr, " euckr cp949 ksc56011987 ", true},
    {"EUC-JP", as_euc_jp, " eucjp ", true},
    {"CP1250", as_western, " windows1250 cp1250 ", true},
    {"CP1254", as_western, " windows1254 cp1254 iso88599 ", true},
    {"CP1257", as_western, " windows1257 cp1257 ", true},
    {"CP1258", as_western, " windows1258 cp1258 ", true},
    {"ISO-8859-2", as_western, " iso88592 latin2 ", true},
    {"ISO-8859-15", as_western, " iso885915 latin9 ", true},
    {"KOI8-R", [](const Around& b) { return Character{1, b[0] >= 0xC0 ? 0.85 : 0.2}; }, " koi8r ", true},
}};

constexpr double label_bonus = 0.3;
constexpr int sample_bytes = 20'000;

/// How usual the first bytes above 127 are, on average.
double plausibility(std::string_view bytes, const Candidate& candidate) {
    double sum = 0;
    int weight = 0;
    for (std::size_t at = 0; at < bytes.size() && weight < sample_bytes;) {
        if (static_cast<unsigned char>(bytes[at]) < 0x80) {
            ++at;
            continue;
        }
        const Character character = candidate.judge({bytes, at});
        sum += character.usual * character.length;
        weight += character.length;
        at += character.length;
    }
    return weight == 0 ? 1 : sum / weight;
}

/// The longest character's length in bytes if all of them are UTF-8, else 0.
int longest_utf8(std::string_view bytes) {
    int longest = 1;
    for (std::size_t at = 0; at < bytes.size();) {
        const int length = static_cast<unsigned char>(bytes[at]) < 0x80 ? 1 : utf8_length({bytes, at});
        if (length <= 0) return 0;
        longest = std::max(longest, length);
        at += length;
    }
    return longest;
}

}  // namespace

std::optional<std::string> wide_encoding(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
    if (bytes.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
    if (bytes.starts_with("\xFF\xFE")) return "UTF-16LE";
    if (bytes.starts_with("\xFE\xFF")) return "UTF-16BE";
    const std::string_view sample = bytes.substr(0, 512);
    std::array<std::size_t, 2> zeros{};
    for (std::size_t i = 0; i < sample.size(); ++i) zeros[i % 2] += sample[i] == '\0' ? 1 : 0;
    const auto mostly_at = [&](int side) {
        return zeros[side] > std::max<std::size_t>(1, sample.size() / 8) && zeros[side] > 8 * zeros[1 - side];
    };
    if (mostly_at(1)) return "UTF-16LE";
    if (mostly_at(0)) return "UTF-16BE";
    return std::nullopt;
}

std::string guess_encoding(std::string_view bytes, std::string_view label) {
    const std::string key = ' ' + folded(label) + ' ';
    const auto labelled = [&](const Candidate& candidate) {
        return candidate.labels.find(key) != std::string_view::npos;
    };
    const Candidate& utf8 = candidates[0];
    const Candidate& gbk = candidates[1];
    // Valid UTF-8 comes about by chance only in a few two-byte characters.
    if (const int longest = longest_utf8(bytes); longest > 0) {
        const bool is_gbk =
            longest == 2 && labelled(gbk) && plausibility(bytes, gbk) > plausibility(bytes, utf8);
        return std::string((is_gbk ? gbk : utf8).encoding);
    }
    if (plausibility(bytes, utf8) >= 0.9) return std::string(utf8.encoding);  // With a little damage.
    const Candidate* best = &utf8;
    double best_score = -1;
    for (const Candidate& candidate : candidates) {
        if (candidate.only_if_labelled && !labelled(candidate)) continue;
        const bool trusted = labelled(candidate) && &candidate != &utf8;
        const double score = plausibility(bytes, candidate) * (trusted ? 1 + label_bonus : 1);
        if (score > best_score) {
            best = &candidate;
            best_score = score;
        }
    }
    return std::string(best->encoding);
}

Decoder::Decoder(const std::string& encoding) {
    if (encoding.starts_with("UTF-16")) unit_ = 2;
    if (encoding.starts_with("UTF-32")) unit_ = 4;
    iconv_t converter = ::iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) != -1) converter_ = converter;
}

Decoder::~Decoder() {
    if (converter_) ::iconv_close(*converter_);
}

std::string Decoder::operator()(std::string_view bytes) {
    if (!converter_) return std::string(bytes);
    std::string out;
    out.reserve(bytes.size());
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    std::size_t in_left = bytes.size();
    for (bool flushed = false; !flushed;) {
        std::array<char, 4096> chunk;
        char* end = chunk.data();
        std::size_t room = chunk.size();
        flushed = in_left == 0;  // Some encodings hold a letter back in case an accent follows.
        const auto status = ::iconv(*converter_, flushed ? nullptr : &in, &in_left, &end, &room);
        const bool invalid = status == static_cast<std::size_t>(-1) && errno != E2BIG;
        out.append(chunk.data(), end);
        if (invalid && in_left > 0) {
            out += "\uFFFD";
            const std::size_t skipped = std::min(unit_, in_left);
            in += skipped;
            in_left -= skipped;
        }
    }
    return out;
}

}  // namespace gomoku::records
