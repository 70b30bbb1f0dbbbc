#pragma once

#include <chrono>
#include <cstdint>
#include <optional>

namespace gomoku::server::reach {

using Seconds = std::chrono::seconds;
/// In host byte order. 0 is no address.
using Ipv4 = std::uint32_t;
using Port = std::uint16_t;

struct RouterState {
    enum class Uplink : std::uint8_t { Up, Down, Untold };

    Uplink uplink = Uplink::Untold;
    Ipv4 outside_address = 0;
    Seconds uptime{0};
};

/// Who has a TCP port of the router's.
enum class Holder : std::uint8_t {
    Nobody,
    Us,            ///< This server, or an earlier one at the same address and port.
    SomeoneForUs,  ///< It leads to this server, but we didn't make it.
    SomeoneElse,
    Untold,
};

struct Grant {
    enum class Answer : std::uint8_t { Granted, Refused, NoPortAtAll, OnlyPermanent };

    Answer answer = Answer::Refused;
    Port port = 0;     ///< The router may choose another than was asked for.
    Seconds lease{0};  ///< 0 is for good.
};

/// A router, by one protocol, whose mappings lead to one address and port. Each call blocks, and returns
/// nothing if the router is silent. None of the router's text gets past here.
class Router {
public:
    virtual ~Router() = default;

    virtual std::optional<RouterState> state() = 0;
    virtual std::optional<Holder> holder_of(Port port) = 0;
    virtual std::optional<Grant> map(Port port, Seconds lease) = 0;
    virtual void unmap(Port port) = 0;
};

}  // namespace gomoku::server::reach
