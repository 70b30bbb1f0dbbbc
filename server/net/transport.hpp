#pragma once

namespace gomoku::server {

/// How messages are framed on a connection's stream. It hands those that come to the connection, and takes
/// those that go from its send queue, as lines. It knows nothing of TLS, of limits on sending or of the core.
class Transport {
public:
    virtual ~Transport() = default;

    /// Reads until the input ends.
    virtual void start() = 0;
    /// Writes some of the send queue now and the rest as it can. If the connection is closing, it then ends
    /// the output.
    virtual void write() = 0;
};

}  // namespace gomoku::server
