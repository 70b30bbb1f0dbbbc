#pragma once

// Private to this folder: Asio is slow to compile, and network.hpp keeps it from everyone else.
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/context.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/asio/steady_timer.hpp>
#include <functional>
#include <memory>
#include <string>

#include "server/net/line_splitter.hpp"
#include "server/net/network.hpp"

namespace gomoku::server {

namespace asio = boost::asio;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>,
                               asio::io_context::executor_type>;

/// What all connections of one listener share.
struct ConnectionHome {
    Limits limits;
    asio::ssl::context tls{asio::ssl::context::tls_server};
    NetworkHandler* handler = nullptr;
    std::function<void(ConnectionId)> on_gone;
};

/// One peer. Its first byte tells whether it speaks TLS.
class Connection : public std::enable_shared_from_this<Connection> {
public:
    Connection(ConnectionId id, Socket socket, ConnectionHome& home);

    void start();
    /// Returns true for the first line since the last flush.
    bool queue(std::string_view line);
    void flush();
    void close_after_sending();

private:
    using ErrorCode = boost::system::error_code;
    enum class State : std::uint8_t { Greeting, Open, Closing, Gone };

    void sniff();
    void read();
    void on_read(const ErrorCode& error, std::size_t length);
    void write_rest();
    void finish_sending();
    void abort();
    template <class Then>
    void after(Millis delay, Then then);

    ConnectionId id_;
    ConnectionHome& home_;
    Socket socket_;
    std::unique_ptr<asio::ssl::stream<Socket&>> tls_;
    std::unique_ptr<Timer> timer_;
    State state_ = State::Greeting;
    bool discarding_input_ = false;
    bool input_ended_ = false;
    bool awaits_flush_ = false;
    LineSplitter lines_;
    std::string queued_;
    std::string writing_;  ///< Not empty while a write is under way.
    /// Small, since there is one for every socket, and it bounds the work that one peer gets in a turn.
    std::array<char, 1024> input_{};
};

}  // namespace gomoku::server
