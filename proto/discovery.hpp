#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

/// The two UDP datagrams by which a player finds hosts on their own network.
namespace gomoku::proto {

/// A query is padded to this, and no answer is longer, so a forged one amplifies nothing.
inline constexpr std::size_t discovery_bytes = 512;

struct HostAnswer {
    std::string name;  ///< Cut to fit, and fit to show once decoded.
    std::uint16_t port = 0;
    std::optional<std::string> fingerprint;

    bool operator==(const HostAnswer&) const = default;
};

std::string discovery_query();
bool is_discovery_query(std::string_view datagram);

std::string encode(const HostAnswer& answer);
std::optional<HostAnswer> decode_host_answer(std::string_view datagram);

}  // namespace gomoku::proto
