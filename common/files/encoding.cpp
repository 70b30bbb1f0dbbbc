#include "common/files/encoding.hpp"

#include <iconv.h>
#include <uchardet.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "common/records/text.hpp"

namespace gomoku::files {
namespace {

using records::Code;
using records::Passage;
using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Programs write these names for Windows' larger code pages, and browsers read them so too. iconv's own
/// Shift JIS would also turn SGF's backslash into a yen sign.
constexpr std::array<std::pair<std::string_view, std::string_view>, 8> supersets{{{"gb2312", "GB18030"},
                                                                                  {"gbk", "GB18030"},
                                                                                  {"shiftjis", "CP932"},
                                                                                  {"sjis", "CP932"},
                                                                                  {"euckr", "CP949"},
                                                                                  {"ksc56011987", "CP949"},
                                                                                  {"iso88591", "CP1252"},
                                                                                  {"latin1", "CP1252"}}};

/// Null for a name that iconv doesn't know.
Converter converter_from(std::string_view name) {
    const std::string key = records::folded(name);
    for (const auto& [label, superset] : supersets) {
        if (label == key) name = superset;
    }
    // To iconv, an empty name means the locale's encoding.
    if (key.empty()) return {nullptr, ::iconv_close};
    iconv_t opened = ::iconv_open("UTF-8", std::string(name).c_str());
    return {reinterpret_cast<std::intptr_t>(opened) == -1 ? nullptr : opened, ::iconv_close};
}

/// Appends the bytes as UTF-8. Returns false if any meant nothing; each of those becomes U+FFFD.
bool convert(const Converter& converter, std::string_view bytes, std::string& out) {
    bool whole = true;
    char* in = const_cast<char*>(bytes.data());  // iconv only reads it.
    std::size_t in_left = bytes.size();
    for (bool flushed = false; !flushed;) {
        std::array<char, 4096> chunk;
        char* end = chunk.data();
        std::size_t room = chunk.size();
        flushed = in_left == 0;  // Some encodings hold a letter back in case an accent follows.
        const auto status = ::iconv(converter.get(), flushed ? nullptr : &in, &in_left, &end, &room);
        const bool invalid = status == static_cast<std::size_t>(-1) && errno != E2BIG;
        out.append(chunk.data(), end);
        if (invalid && in_left > 0) {
            whole = false;
            out += "\uFFFD";
            ++in;
            --in_left;
        }
    }
    return whole;
}

bool names_unicode(std::string_view name) {
    const std::string key = records::folded(name);
    return key.starts_with("utf") || key.starts_with("ucs") || key.starts_with("unicode");
}

/// The encoding that is certain or stated, or nothing. A label that was legible as ASCII, on bytes that
/// aren't UTF-8, is wrong if it names any form of Unicode.
std::string_view known_encoding(const Passage& passage) {
    if (records::is_utf8(passage.bytes)) return "UTF-8";
    return !names_unicode(passage.label) && is_encoding(passage.label) ? passage.label : "";
}

/// Editors save UTF-8 and leave the label, but a short text in the label's encoding can be valid UTF-8 too.
bool has_an_overruled_label(const Passage& passage) {
    const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
    return !passage.label.empty() && !names_unicode(passage.label) &&
           !std::ranges::all_of(passage.bytes, is_ascii) && records::is_utf8(passage.bytes) &&
           is_encoding(passage.label);
}

/// Empty if uchardet names nothing that can be converted.
std::string detected_encoding(std::string_view bytes) {
    const std::unique_ptr<uchardet, void (*)(uchardet_t)> detector(uchardet_new(), uchardet_delete);
    uchardet_handle_data(detector.get(), bytes.data(), bytes.size());
    uchardet_data_end(detector.get());
    const std::string name = uchardet_get_charset(detector.get());
    return is_encoding(name) ? name : "";
}

records::Decoded decode(std::span<const Passage> passages, std::string_view chosen) {
    std::vector<std::string_view> encodings;
    std::string unlabelled;
    for (const Passage& passage : passages) {
        encodings.push_back(chosen.empty() ? known_encoding(passage) : chosen);
        if (encodings.back().empty()) unlabelled += passage.bytes;
    }

    records::Decoded decoded;
    const auto overruled = std::ranges::find_if(passages, has_an_overruled_label);
    if (chosen.empty() && overruled != passages.end())
        decoded.warnings.push_back({Code::OverruledEncoding, {records::plain_line(overruled->label)}});
    const std::string guess = unlabelled.empty() ? "" : detected_encoding(unlabelled);
    // uchardet names UTF-16 and UTF-32 only by their byte-order mark, which is no guess.
    if (!guess.empty() && !names_unicode(guess)) decoded.warnings.push_back({Code::GuessedEncoding, {guess}});
    if (guess.empty() && !unlabelled.empty()) decoded.warnings.push_back({Code::UnknownEncoding});

    bool told = false;
    for (std::size_t i = 0; i < passages.size(); ++i) {
        if (chosen.empty() && encodings[i] == "UTF-8") {
            decoded.text += passages[i].bytes;
            continue;
        }
        const std::string_view encoding = encodings[i].empty() ? guess : encodings[i];
        const Converter converter = converter_from(encoding);
        if (!converter) {
            // The moves are ASCII, and the readers replace what is no UTF-8.
            decoded.text += passages[i].bytes;
        } else if (!convert(converter, passages[i].bytes, decoded.text) && !std::exchange(told, true)) {
            decoded.warnings.push_back({Code::UnreadableBytes, {records::plain_line(encoding)}});
        }
    }
    return decoded;
}

}  // namespace

bool is_encoding(std::string_view name) {
    return converter_from(name) != nullptr;
}

records::Decode decoder(std::string encoding) {
    return [encoding = std::move(encoding)](std::span<const Passage> passages) {
        return decode(passages, encoding);
    };
}

}  // namespace gomoku::files
