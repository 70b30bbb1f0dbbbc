#pragma once

#include <iconv.h>

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::records {

/// UTF-16 or UTF-32, by iconv's name, where a byte-order mark or the pattern of zero bytes shows it.
std::optional<std::string> wide_encoding(std::string_view bytes);

/// The encoding, by iconv's name, in which `bytes` read most like real text. The file's own `label` settles
/// only close calls, since it is often wrong.
std::string guess_encoding(std::string_view bytes, std::string_view label = {});

/// Turns bytes into UTF-8; those that mean nothing become U+FFFD.
class Decoder {
public:
    explicit Decoder(const std::string& encoding);
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    ~Decoder();

    std::string operator()(std::string_view bytes);

private:
    std::optional<iconv_t> converter_;  ///< Empty where the system lacks the encoding: ASCII still reads.
    std::size_t unit_ = 1;              ///< The bytes to skip after a bad character.
};

}  // namespace gomoku::records
