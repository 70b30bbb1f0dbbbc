#pragma once

#include <string_view>
#include <vector>

#include "server/net/proxies/ip_address.hpp"

namespace gomoku::server {

/// The peers whose word is taken for who is behind them.
class TrustedProxies {
public:
    /// Takes "10.0.0.5", "::1" or "10.0.0.0/8". False for anything else.
    bool add(std::string_view address_or_cidr);
    bool empty() const { return ranges_.empty(); }
    bool contains(const IpAddress& address) const;

    bool operator==(const TrustedProxies&) const = default;

private:
    struct Range {
        IpAddress first;
        int bits;

        bool operator==(const Range&) const = default;
    };

    std::vector<Range> ranges_;
};

}  // namespace gomoku::server
