#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "server/net/proxies/proxy_header.hpp"
#include "server/net/proxies/trusted_proxies.hpp"

namespace gomoku::server {

/// What an HTTP request tells of proxies on its way. Anyone can write any of it.
struct Forwarding {
    bool has_proxy_headers = false;
    std::string forwarded_for;  ///< All its lines, with commas between.
    bool says_https = false;
    bool has_other_name = false;    ///< Its Host or Origin is not a name for loopback.
    bool has_plain_origin = false;  ///< Its page came in the clear, and not from loopback.
    bool has_https_origin = false;
};

/// The person at the far end, as far as the server can know.
struct Caller {
    IpAddress address;
    bool is_forwarded = false;
    bool is_private = false;  ///< Nobody can read the link but the person, the server and trusted proxies.
    bool has_other_certificate = false;
    bool uses_https = false;  ///< By anyone's word, so good only for the links that this caller is sent.
};

/// The other end of a socket, and what it has said of who is behind it.
class Peer {
public:
    explicit Peer(const IpAddress& address) : address_(address) {}

    /// The client's, once a trusted proxy's header has named one.
    const IpAddress& address() const { return address_; }
    bool has_sent_header() const { return header_ != Header::None; }
    /// Why it is not to be served, or empty.
    std::string_view refusal() const;

    void take(const ProxyHeader& header, const TrustedProxies& proxies);
    Caller caller(bool has_tls, const Forwarding& forwarding, const TrustedProxies& proxies) const;

private:
    enum class Header : std::uint8_t { None, Believed, BelievedWithTls, Untrusted, Repeated, Malformed };

    IpAddress address_;
    Header header_ = Header::None;
};

}  // namespace gomoku::server
