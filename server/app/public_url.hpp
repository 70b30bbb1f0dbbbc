#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace gomoku::server {

/// The address at which players reach the server, where that is not its own.
struct PublicUrl {
    std::string origin;  ///< As a browser writes it: in lower case, and without the scheme's usual port.
    std::string path;    ///< Empty, or as "/gomoku".
    std::optional<std::string> fingerprint;

    bool operator==(const PublicUrl&) const = default;
};

/// Completes "… must be".
inline constexpr const char* public_url_rule =
    "an address such as \"https://example.org\" or \"https://example.org/gomoku\", in ASCII, with no user or "
    "query, and only letters, digits and -._~ in its path";

std::optional<PublicUrl> parse_public_url(std::string_view text);

}  // namespace gomoku::server
