#pragma once

#include <optional>
#include <string>
#include <vector>

#include "client/storage/link.hpp"
#include "common/net/own_addresses.hpp"

namespace gomoku::client {

struct Invitation {
    std::string link;
    gomoku::net::Reach reach;
    bool is_servers_own = false;  ///< The server has handed it out, so it is known to lead there.

    /// It is https://, with a certificate that no authority issued.
    bool browser_warns() const {
        return link.starts_with("https:") && link.find("#fp=") != std::string::npos;
    }
};

/// Who can reach a host's name or address.
gomoku::net::Reach reach_of_host(const std::string& host);
/// The links to `room`, the best first: the server's own, and then one for each address.
std::vector<Invitation> invitations_to(Link room, const std::vector<gomoku::net::OwnAddress>& addresses,
                                       const std::optional<std::string>& servers_link, bool is_private);

}  // namespace gomoku::client
