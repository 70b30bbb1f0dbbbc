#include "server/net/proxies/trusted_proxies.hpp"

#include <algorithm>
#include <charconv>

namespace gomoku::server {

bool TrustedProxies::add(std::string_view address_or_cidr) {
    const std::string_view text = address_or_cidr.substr(0, address_or_cidr.find('/'));
    const std::optional<IpAddress> address = IpAddress::parse(text);
    if (!address) return false;
    const int width = text.find(':') == std::string_view::npos ? 32 : 128;
    int bits = width;
    if (text.size() < address_or_cidr.size()) {
        const std::string_view digits = address_or_cidr.substr(text.size() + 1);
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), bits);
        if (error != std::errc{} || end != digits.end() || bits < 0 || bits > width) return false;
    }
    bits += 128 - width;
    ranges_.push_back({address->prefix(bits), bits});
    return true;
}

bool TrustedProxies::contains(const IpAddress& address) const {
    return std::ranges::any_of(ranges_, [&](const Range& range) {
        return address.is_v4() == range.first.is_v4() && address.prefix(range.bits) == range.first;
    });
}

}  // namespace gomoku::server
