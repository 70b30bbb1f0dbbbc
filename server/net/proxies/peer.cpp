#include "server/net/proxies/peer.hpp"

#include <algorithm>

namespace gomoku::server {
namespace {

/// Takes "192.0.2.1" and "2001:db8::1", and also "192.0.2.1:80" and "[2001:db8::1]:80".
std::optional<IpAddress> forwarded_address(std::string_view entry) {
    entry.remove_prefix(std::min(entry.find_first_not_of(" \t"), entry.size()));
    entry = entry.substr(0, entry.find_last_not_of(" \t") + 1);
    if (const std::size_t end = entry.find(']'); entry.starts_with('[') && end != std::string_view::npos)
        return IpAddress::parse(entry.substr(1, end - 1));
    return IpAddress::parse(std::ranges::count(entry, ':') == 1 ? entry.substr(0, entry.find(':')) : entry);
}

/// Each proxy adds its own peer at the end, so an entry is as good as the one after it is trusted.
IpAddress last_believable(IpAddress sender, std::string_view entries, const TrustedProxies& proxies) {
    while (!entries.empty() && proxies.contains(sender)) {
        const std::size_t start = entries.rfind(',') + 1;
        const std::optional<IpAddress> named = forwarded_address(entries.substr(start));
        if (!named) break;
        sender = *named;
        entries = entries.substr(0, std::max<std::size_t>(start, 1) - 1);
    }
    return sender;
}

}  // namespace

std::string_view Peer::refusal() const {
    switch (header_) {
        case Header::Untrusted:
            return "a PROXY header came from an address that is not in the server's trusted_proxies";
        case Header::Repeated: return "a connection may have only one PROXY header";
        case Header::Malformed: return "that is not a PROXY header of version 1 or 2 and up to 4 KiB";
        default: return {};
    }
}

void Peer::take(const ProxyHeader& header, const TrustedProxies& proxies) {
    if (header.status == ProxyHeader::Status::Malformed) {
        header_ = Header::Malformed;
    } else if (has_sent_header()) {
        header_ = Header::Repeated;
    } else if (!proxies.contains(address_)) {
        header_ = Header::Untrusted;
    } else {
        header_ = header.client_has_tls ? Header::BelievedWithTls : Header::Believed;
        address_ = header.client.value_or(address_);
    }
}

Caller Peer::caller(bool has_tls, const Forwarding& forwarding, const TrustedProxies& proxies) const {
    // What follows a PROXY header is the client's own bytes, whatever its address.
    const bool is_trusted = !has_sent_header() && proxies.contains(address_);
    const bool name_shows_proxy = (is_trusted || address_.is_loopback()) &&
                                  (has_tls ? forwarding.has_plain_origin : forwarding.has_other_name);
    const bool proxy_has_tls = header_ == Header::BelievedWithTls;
    const bool proxy_has_read = forwarding.has_proxy_headers || name_shows_proxy || proxy_has_tls;
    const bool is_forwarded = proxy_has_read || has_sent_header();
    const bool tls_runs_through = has_tls && !proxy_has_read;
    // Another name alone may be a tunnel's, which leads to our own certificate.
    const bool is_surely_proxied = forwarding.has_proxy_headers || has_sent_header() ||
                                   (has_tls ? name_shows_proxy : forwarding.has_https_origin);
    return {.address = is_trusted ? last_believable(address_, forwarding.forwarded_for, proxies) : address_,
            .is_forwarded = is_forwarded,
            .is_private = tls_runs_through || proxy_has_tls || (is_trusted && forwarding.says_https) ||
                          (!is_forwarded && address_.is_loopback()),
            .has_other_certificate = is_surely_proxied && !tls_runs_through,
            .uses_https = tls_runs_through || proxy_has_tls || forwarding.says_https};
}

}  // namespace gomoku::server
