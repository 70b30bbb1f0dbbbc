#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace gomoku::server {

/// An IP address. One of IPv4 is kept as IPv6 maps it, so both of its spellings are equal.
class IpAddress {
public:
    /// From 4 or 16 bytes.
    explicit IpAddress(std::span<const unsigned char> bytes);
    /// Takes a bare address, with no port and no brackets.
    static std::optional<IpAddress> parse(std::string_view text);

    bool is_v4() const;
    bool is_loopback() const;
    /// Of the 128 bits, those after `bits` are cleared.
    IpAddress prefix(int bits) const;
    std::string text() const;
    /// The same for peers that share limits. One IPv6 customer has a whole /64, so that counts as one.
    std::string limit_group() const;

    auto operator<=>(const IpAddress&) const = default;

private:
    std::array<unsigned char, 16> bytes_{};
};

}  // namespace gomoku::server
