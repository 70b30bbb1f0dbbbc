#pragma once

#include <cstdint>
#include <string>

namespace gomoku::server {

/// Why the internet can't reach the server. Of two answers from one router, the later here says more.
enum class ReachProblem : std::uint8_t {
    None,
    NoRouter,            ///< Nothing answers UPnP or NAT-PMP.
    RouterRefuses,       ///< It answers, but opens no port.
    RouterOffline,       ///< It has no outside address. Some say the same of a private one.
    RouterBehindRouter,  ///< Its outside address is private, or is hidden and may be a shared one.
    SharedAddress,       ///< Its outside address is in 100.64/10, behind the provider's own router.
    ListensOnLoopback,
};

struct ReachStatus {
    enum class State : std::uint8_t { Closed, Asking, Open, Failed };

    State state = State::Closed;
    std::string address;     ///< While open, the public IPv4 address.
    std::uint16_t port = 0;  ///< While open, the port at that address.
    ReachProblem problem = ReachProblem::None;
    /// A global address of this machine that the server listens on, or "". Its port is the server's own.
    std::string ipv6;

    bool operator==(const ReachStatus&) const = default;
};

}  // namespace gomoku::server
