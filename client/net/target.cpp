#include "client/net/target.hpp"

#include <utility>

namespace gomoku::client::net {

Target target_for(const Link& link, std::string known_certificate, Certainty certainty) {
    Target target{.host = link.host,
                  .port = link.port,
                  .required_fingerprint = link.fingerprint,
                  .known_certificate = std::move(known_certificate),
                  .tls_on_loopback = link.scheme == Scheme::Https};
    if (uses_websocket(link)) {
        // The zone of an IPv6 address means something only on this machine.
        Link named = link;
        named.host = link.host.substr(0, link.host.find('%'));
        target.websocket = {authority_of(named), link.path + "/ws"};
    }
    // A firewall may drop the first try in silence.
    if (certainty == Certainty::GuessFollows) target.first_patience = std::chrono::milliseconds(3500);
    // Whoever can block one port must not gain a first visit's trust at another.
    if (certainty == Certainty::Guess && target.known_certificate.empty())
        target.known_certificate = by_authority;
    return target;
}

}  // namespace gomoku::client::net
