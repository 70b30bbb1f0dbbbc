#pragma once

#include <optional>
#include <string>

#include "client/net/target.hpp"

namespace gomoku::client::net {

/// A server's certificate, as a handshake showed it.
struct Certificate {
    std::string fingerprint;
    bool vouched_for = false;  ///< It passed the usual checks, the host's name included.
    bool self_signed = false;
};

/// Why the certificate will not do for this target, if it will not.
std::optional<Failure> distrust(const Certificate& certificate, const Target& target);

}  // namespace gomoku::client::net
