#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages.hpp"

namespace gomoku::client {

/// gomoku://HOST:PORT/CODE#fp=FINGERPRINT
struct Link {
    std::string host;  ///< In lower case; an IPv6 address has no brackets.
    std::uint16_t port = proto::default_port;
    std::string code;
    std::string fingerprint;

    bool operator==(const Link&) const = default;
};

/// Reads a link or a bare address, as people type and paste them.
std::optional<Link> parse_link(std::string_view text);
std::string to_text(const Link& link);
/// The path of a file:// URL on this machine, as a desktop passes one.
std::optional<std::string> path_in_url(std::string_view url);
/// HOST:PORT, which names a server in the profile.
std::string address_of(const Link& link);

}  // namespace gomoku::client
