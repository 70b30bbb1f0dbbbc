#pragma once

#include <array>
#include <boost/beast/websocket/stream.hpp>

#include "server/net/http/memory_stream.hpp"
#include "server/net/http/message.hpp"

namespace gomoku::server {

/// The server's side of WebSocket, from bytes to messages and back, with no I/O. Frames gather in output(),
/// so several can share a packet. Pings and the peer's close are answered there too.
class WebSocketCodec {
public:
    enum class Event : std::uint8_t {
        NeedsInput,
        Message,
        TooLong,  ///< No more can be read, but messages can still be written.
        Closed,   ///< By the peer, or for what it sent.
    };

    WebSocketCodec(const MemoryStream::executor_type& executor, std::size_t most_message_bytes);

    /// Writes the response to a request for an upgrade. False if that is a refusal.
    bool accept(const HttpRequest& request);

    /// The bytes must last until next() has returned something other than a message.
    void feed(std::string_view bytes) { socket_.next_layer().set_input(bytes); }
    Event next();
    /// Lasts until the next call to next().
    std::string_view message() const { return message_; }

    /// These do nothing once it is closed.
    void write(std::string_view message);
    void ping();
    void close();
    std::string& output() { return socket_.next_layer().output(); }

private:
    struct Piece {
        IoError error;
        std::size_t length;
    };

    std::optional<Piece> read_piece();

    boost::beast::websocket::stream<MemoryStream, false> socket_;
    std::size_t most_message_bytes_;
    boost::beast::websocket::close_code close_code_ = boost::beast::websocket::close_code::normal;
    bool is_reading_ = false;
    std::optional<Piece> piece_;
    std::array<char, 256> piece_bytes_;  ///< Most requests fit, and then need no other memory.
    std::string gathered_;
    std::string_view message_;
};

}  // namespace gomoku::server
