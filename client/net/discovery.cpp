#include "client/net/discovery.hpp"

#include <arpa/inet.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "common/net/subnets.hpp"
#include "proto/messages.hpp"

namespace gomoku::client::net {
namespace {

constexpr std::size_t most_hosts = 64;

sockaddr_in socket_address(std::uint32_t address, std::uint16_t port) {
    return {.sin_family = AF_INET, .sin_port = htons(port), .sin_addr = {htonl(address)}};
}

/// A host on this machine answers once for each of the machine's networks.
bool is_same_host(const FoundHost& a, const FoundHost& b) {
    return a.answer == b.answer && (a.address == b.address || a.answer.fingerprint);
}

}  // namespace

Discovery::Discovery(const std::string& host)
    : socket_(socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0)) {
    const std::vector<gomoku::net::Subnet> subnets = gomoku::net::subnets_of(host);
    const sockaddr_in own = socket_address(subnets.size() == 1 ? subnets[0].own_address : INADDR_ANY, 0);
    const int on = 1;
    if (socket_ < 0 || setsockopt(socket_, SOL_SOCKET, SO_BROADCAST, &on, sizeof on) != 0 ||
        bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own) != 0) {
        return;
    }
    const std::string query = proto::discovery_query();
    for (const gomoku::net::Subnet& subnet : subnets) {
        const sockaddr_in to = socket_address(subnet.broadcast(), proto::default_port);
        asked_ |= sendto(socket_, query.data(), query.size(), 0, reinterpret_cast<const sockaddr*>(&to),
                         sizeof to) > 0;
    }
}

Discovery::~Discovery() {
    if (socket_ >= 0) close(socket_);
}

const std::vector<FoundHost>& Discovery::poll() {
    for (std::size_t read = 0; read < most_hosts && found_.size() < most_hosts; ++read) {
        std::array<char, proto::discovery_bytes> datagram{};
        sockaddr_in from{};
        socklen_t from_size = sizeof from;
        const ssize_t length = recvfrom(socket_, datagram.data(), datagram.size(), 0,
                                        reinterpret_cast<sockaddr*>(&from), &from_size);
        if (length < 0) break;
        const auto answer = proto::decode_host_answer({datagram.data(), static_cast<std::size_t>(length)});
        if (!answer) continue;
        std::array<char, INET_ADDRSTRLEN> address{};
        const FoundHost host{inet_ntop(AF_INET, &from.sin_addr, address.data(), address.size()), *answer};
        if (std::ranges::none_of(found_, [&](const FoundHost& known) { return is_same_host(known, host); })) {
            found_.push_back(host);
        }
    }
    return found_;
}

}  // namespace gomoku::client::net
