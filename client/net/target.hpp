#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>

#include "client/storage/link.hpp"

namespace gomoku::client::net {

/// What is remembered of a server whose certificate an authority vouched for, in place of a fingerprint.
inline constexpr std::string_view by_authority = "authority";

struct WebSocketAddress {
    std::string authority;  ///< For the Host header.
    std::string path;
};

/// Where a connection goes, and what it expects there.
struct Target {
    std::string host;
    std::uint16_t port = 0;
    std::string required_fingerprint;  ///< From a link. It wins over everything else.
    std::string known_certificate;     ///< From the last connection: a fingerprint, by_authority, or empty.
    std::optional<WebSocketAddress> websocket;  ///< Empty for lines.

    bool tls_on_loopback = false;
    std::string authorities_file;  ///< Empty: the system's.
    std::chrono::milliseconds heartbeat{2500};
    std::chrono::milliseconds patience{7500};  ///< Silence for this long means that the link is dead.
    /// A shorter wait for the port to answer, until a link has been up. It is for when another is left to
    /// try.
    std::optional<std::chrono::milliseconds> first_patience;
    std::chrono::milliseconds first_retry{250};
};

/// How sure it is that a link is the one that the player meant. See https_guess().
enum class Certainty : std::uint8_t { Sure, GuessFollows, Guess };

/// `known_certificate` is the one that is remembered for the link's address, or empty.
Target target_for(const Link& link, std::string known_certificate, Certainty certainty = Certainty::Sure);

enum class Failure : std::uint8_t {
    UnknownHost,
    Refused,
    Unreachable,
    NoTls,
    BadCertificate,      ///< Issued by someone, but expired, for another name or by an unknown authority.
    ChangedCertificate,  ///< Not the one that was required or known.
    DownBehindProxy,     ///< A proxy answers that its server does not, for now.
    Redirected,
    Forbidden,  ///< A web server turns the WebSocket away.
    OtherSite,  ///< A web server answers with a page, or knows no such path.
    Silent,
    Closed,
    Nonsense,
};

}  // namespace gomoku::client::net
