#include "server/net/proxies/ip_address.hpp"

#include <arpa/inet.h>

#include <algorithm>

namespace gomoku::server {
namespace {

constexpr std::array<unsigned char, 12> v4_mapping{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

}  // namespace

IpAddress::IpAddress(std::span<const unsigned char> bytes) {
    std::ranges::copy(v4_mapping, bytes_.begin());
    std::ranges::copy_backward(bytes, bytes_.end());
}

std::optional<IpAddress> IpAddress::parse(std::string_view text) {
    if (text.find('\0') != std::string_view::npos) return std::nullopt;
    const bool is_v6 = text.find(':') != std::string_view::npos;
    std::array<unsigned char, 16> bytes{};
    if (inet_pton(is_v6 ? AF_INET6 : AF_INET, std::string(text).c_str(), bytes.data()) != 1)
        return std::nullopt;
    return IpAddress(std::span(bytes).first(is_v6 ? 16 : 4));
}

bool IpAddress::is_v4() const {
    return std::equal(v4_mapping.begin(), v4_mapping.end(), bytes_.begin());
}

bool IpAddress::is_loopback() const {
    return is_v4() ? bytes_[v4_mapping.size()] == 127 : std::ranges::equal(bytes_, in6addr_loopback.s6_addr);
}

IpAddress IpAddress::prefix(int bits) const {
    IpAddress start = *this;
    for (unsigned char& byte : start.bytes_) {
        byte &= static_cast<unsigned char>(0xff00 >> std::clamp(bits, 0, 8));
        bits -= 8;
    }
    return start;
}

std::string IpAddress::text() const {
    std::array<char, INET6_ADDRSTRLEN> text{};
    inet_ntop(is_v4() ? AF_INET : AF_INET6, &bytes_[is_v4() ? v4_mapping.size() : 0], text.data(),
              text.size());
    return text.data();
}

std::string IpAddress::limit_group() const {
    return is_v4() ? text() : prefix(64).text() + "/64";
}

}  // namespace gomoku::server
