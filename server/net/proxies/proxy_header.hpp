#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "server/net/proxies/ip_address.hpp"

namespace gomoku::server {

/// What a TCP proxy sends ahead of its client's bytes, in version 1 or 2 of HAProxy's PROXY protocol.
struct ProxyHeader {
    enum class Status : std::uint8_t { NeedsMore, Absent, Malformed, Whole };

    static constexpr std::size_t most_bytes = 4096;

    /// Reads a connection's first bytes. With `most_bytes` of them it never needs more.
    static ProxyHeader parse(std::string_view bytes);

    Status status = Status::NeedsMore;
    std::size_t length = 0;
    std::optional<IpAddress> client;  ///< A health check has none.
    bool client_has_tls = false;      ///< To the proxy.
};

}  // namespace gomoku::server
