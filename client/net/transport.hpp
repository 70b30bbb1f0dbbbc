#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "client/net/target.hpp"

namespace gomoku::client::net {

class Wire;

/// Carries the protocol's lines over a wire that is connected and trusted. It must outlast its callbacks.
class Transport {
public:
    using OnEnd = std::function<void(std::optional<Failure>)>;
    using OnText = std::function<void(std::optional<Failure>, std::string_view)>;

    virtual ~Transport() = default;

    virtual void open(OnEnd on_end) = 0;
    /// Gives the next bytes, in which a newline ends each line. One read and one write may be under way.
    virtual void read(OnText on_text) = 0;
    /// Takes one line, with its newline.
    virtual void write(std::string line, OnEnd on_end) = 0;
};

std::unique_ptr<Transport> line_transport(Wire& wire);
std::unique_ptr<Transport> websocket_transport(Wire& wire, WebSocketAddress address);

}  // namespace gomoku::client::net
