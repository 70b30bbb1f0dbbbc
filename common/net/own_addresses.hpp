#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::net {

/// Who can reach an address.
enum class Reach : std::uint8_t { Internet, LocalNetwork, ThisMachine };

struct OwnAddress {
    std::string text;
    Reach reach;

    bool operator==(const OwnAddress&) const = default;
};

/// Empty for a name, and for a link-local address, which is of no use in an invitation.
std::optional<Reach> reach_of(const std::string& address);

/// The addresses at which a server bound to `host` (empty for all) can be reached, the likeliest first, and
/// never none. They are read from this machine's interfaces; nothing is sent.
std::vector<OwnAddress> own_addresses(const std::string& host);

}  // namespace gomoku::net
