#include "client/storage/known_servers.hpp"

namespace gomoku::client {

void remember_server(Keyring& keyring, const Link& server) {
    const std::string address = keyring.recent_address = address_of(server);
    if (uses_websocket(server)) {
        keyring.web_links[address] = browser_link(
            {.host = server.host, .port = server.port, .scheme = server.scheme, .path = server.path});
    } else {
        keyring.web_links.erase(address);
    }
}

bool has_met(const Keyring& keyring, const Link& server) {
    return keyring.certificates.contains(address_of(server)) || keyring.tokens.contains(address_of(server));
}

std::optional<Link> link_to(const Keyring& keyring, const std::string& address) {
    const auto found = keyring.web_links.find(address);
    return parse_link(found != keyring.web_links.end() ? found->second : "gomoku://" + address);
}

}  // namespace gomoku::client
