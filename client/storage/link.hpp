#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "proto/messages.hpp"

namespace gomoku::client {

/// http(s)://HOST:PORT/r/CODE#fp=FINGERPRINT, or gomoku://HOST:PORT/CODE#fp=FINGERPRINT. The scheme matters
/// only to a browser.
struct Link {
    std::string host;  ///< In lower case; an IPv6 address has no brackets.
    std::uint16_t port = proto::default_port;
    std::string code;
    std::string fingerprint;

    bool operator==(const Link&) const = default;
};

/// Reads a link or a bare address, as people type and paste them.
std::optional<Link> parse_link(std::string_view text);
/// The link in a paste that might be a game instead. A web site that other text only mentions is none.
std::optional<std::string> invitation_in(std::string_view text);
std::string browser_link(const Link& link, bool https);
bool is_fingerprint(std::string_view text);
/// The path of a file:// URL on this machine, as a desktop passes one.
std::optional<std::string> path_in_url(std::string_view url);
/// HOST:PORT, which names a server in the profile.
std::string address_of(const Link& link);

}  // namespace gomoku::client
