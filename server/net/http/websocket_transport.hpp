#pragma once

#include <memory>

#include "server/net/http/websocket_codec.hpp"
#include "server/net/transport.hpp"

namespace gomoku::server {

class Connection;

/// One message of the protocol in each text message.
class WebSocketTransport final : public Transport {
public:
    /// The codec has accepted the upgrade.
    WebSocketTransport(Connection& connection, std::unique_ptr<WebSocketCodec> codec)
        : connection_(connection), codec_(std::move(codec)) {}

    void start(std::string_view input) override;
    void write() override;
    void keep_alive() override;

private:
    void read_later();
    void read();
    void take(std::string_view input);
    void frame_some_lines();

    Connection& connection_;
    std::unique_ptr<WebSocketCodec> codec_;
    bool discards_input_ = false;
    bool has_written_ = false;  ///< Since keep_alive().
};

}  // namespace gomoku::server
