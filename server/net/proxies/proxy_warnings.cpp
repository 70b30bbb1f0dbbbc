#include "server/net/proxies/proxy_warnings.hpp"

#include <spdlog/spdlog.h>

namespace gomoku::server {

void ProxyWarnings::note_untrusted(const IpAddress& proxy) {
    constexpr std::size_t most_named = 4;
    if (named_.size() == most_named || !named_.insert(proxy).second) return;
    spdlog::warn(
        "a proxy at {} seems to be in front of this server; if it is yours, add it to trusted_proxies",
        proxy.text());
}

}  // namespace gomoku::server
