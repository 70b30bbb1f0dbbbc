#pragma once

#include <string>
#include <string_view>

#include "common/records/read.hpp"

namespace gomoku::records {

/// What a platform knows of encodings: a desktop has iconv and uchardet, and a browser has TextDecoder.
struct Encodings {
    bool (*knows)(std::string_view name);
    /// Appends the bytes as UTF-8, from an encoding that it knows. Returns false if any meant nothing; those
    /// become U+FFFD.
    bool (*convert)(std::string_view name, std::string_view bytes, std::string& out);
    /// A name that it knows, or nothing.
    std::string (*guess)(std::string_view bytes);
};

/// Converts from `chosen`, which is the user's choice. If that is empty, a passage in UTF-8 stays as it is,
/// and any other is converted from the encoding that its label or else a guess names. A guess gets a warning.
Decode decoder(const Encodings& encodings, std::string chosen = {});

}  // namespace gomoku::records
