#pragma once

#include <cstddef>
#include <string_view>

namespace gomoku::server {

/// Small, since it bounds the work that one peer gets before the next has its turn.
inline constexpr std::size_t bytes_per_read = 1024;

/// What is spoken on a connection's stream: HTTP, or the protocol in lines or over WebSocket. The last two
/// hand the messages that come to the connection, and take those that go from its send queue, as lines. None
/// knows of TLS or of the core.
class Transport {
public:
    virtual ~Transport() = default;

    /// Takes what the transport before it has read too much, and reads on until the input ends.
    virtual void start(std::string_view input) = 0;
    /// Writes some of what is due now and the rest as it can. If the connection is closing, it then ends the
    /// output.
    virtual void write() = 0;
    /// The connection's deadline has passed, and this is the last chance to say so.
    virtual void time_out() {}
    /// Sends something that means nothing, if it can and has sent nothing since the last call.
    virtual void keep_alive() {}
    /// Whether the peer would lose nothing if the connection were closed.
    virtual bool is_idle() const { return false; }
};

}  // namespace gomoku::server
