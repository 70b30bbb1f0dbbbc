#include "client/desktop/hosting/invitations.hpp"

#include <algorithm>

namespace gomoku::client {

gomoku::net::Reach reach_of_host(const std::string& host) {
    if (host == "localhost") return gomoku::net::Reach::ThisMachine;
    return gomoku::net::reach_of(host).value_or(gomoku::net::Reach::Internet);
}

std::vector<Invitation> invitations_to(Link room, const std::vector<gomoku::net::OwnAddress>& addresses,
                                       const std::optional<std::string>& servers_link, bool is_private) {
    std::vector<Invitation> invitations;
    if (const auto link = servers_link ? room_link(*servers_link, room) : std::nullopt)
        invitations.push_back({*link, reach_of_host(parse_link(*servers_link)->host), true});

    const bool came_by_http = room.scheme == Scheme::Http;
    for (const gomoku::net::OwnAddress& address : addresses) {
        // A browser's warning would stop a friend, but a private server's password must not go in the clear.
        // With no fingerprint there is no warning, and only a proxy on this machine may have had no TLS.
        const bool http = room.fingerprint.empty()
                              ? came_by_http && address.reach == gomoku::net::Reach::ThisMachine
                              : !is_private;
        room.scheme = http ? Scheme::Http : Scheme::Https;
        room.host = address.text;
        const std::string link = browser_link(room);
        if (std::ranges::count(invitations, link, &Invitation::link) == 0)
            invitations.push_back({link, address.reach});
    }
    return invitations;
}

}  // namespace gomoku::client
