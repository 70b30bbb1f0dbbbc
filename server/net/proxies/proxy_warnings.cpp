#include "server/net/proxies/proxy_warnings.hpp"

#include <spdlog/spdlog.h>

#include "common/net/own_addresses.hpp"

namespace gomoku::server {

void ProxyWarnings::note_untrusted(const IpAddress& proxy) {
    constexpr std::size_t most_named = 4;
    // From the internet, it is likelier to be a stranger's.
    if (named_.size() == most_named || net::reach_of(proxy.text()) == net::Reach::Internet) return;
    if (!named_.insert(proxy).second) return;
    spdlog::warn(
        "a proxy at {} seems to be in front of this server; add it to trusted_proxies if it is yours, and no "
        "gateway that strangers come through",
        proxy.text());
}

}  // namespace gomoku::server
