#pragma once

#include <boost/asio/buffer.hpp>
#include <memory>

#include "server/net/stream/polled_socket.hpp"
#include "server/net/stream/tls_context.hpp"

namespace gomoku::server {

/// A TCP socket, with or without TLS. OpenSSL works straight on the socket, so an idle stream has no buffers.
///
/// No call blocks. One that fails with asio::error::would_block is to be tried again after when_readable(),
/// or for a write when_writable(). Those go through the scheduler. Whoever waits must keep the stream alive.
class Stream {
public:
    /// The most that one TLS record holds, and so that one write takes.
    static constexpr std::size_t record_bytes = 16384;

    Stream(Socket socket, Poller& poller) : socket_(std::move(socket), poller) {}
    Stream(const Stream&) = delete;
    Stream& operator=(const Stream&) = delete;

    Socket::executor_type get_executor() { return socket_.poller().executor(); }
    Priority priority() const { return socket_.priority(); }
    void set_priority(Priority priority) { socket_.set_priority(priority); }

    /// Begins TLS or goes on with it.
    IoError handshake(const TlsContext& context);
    bool has_tls() const { return tls_ != nullptr; }
    bool is_shaking_hands() const { return tls_ && SSL_is_init_finished(tls_.get()) == 0; }

    /// As read(), but the bytes stay to be read.
    std::size_t peek(asio::mutable_buffer buffer, IoError& error);
    /// A clean end of the input is asio::error::eof. Under TLS, only close_notify is one.
    std::size_t read(asio::mutable_buffer buffer, IoError& error);
    /// After would_block, the next write must begin with the same bytes.
    std::size_t write(asio::const_buffer buffer, IoError& error);
    /// Sends close_notify under TLS, and then the end of the TCP stream.
    IoError end_output();
    /// Whoever waits is called, and finds that every call fails.
    void close();

    void when_readable(Scheduler::Task task) { when_ready(reading_, std::move(task)); }
    void when_writable(Scheduler::Task task) { when_ready(writing_, std::move(task)); }

private:
    /// What the next read, or the next write, has to wait for. TLS may need to write in order to read.
    enum class Wait : std::uint8_t { Nothing, Input, Room };

    void when_ready(Wait wait, Scheduler::Task task);
    template <class Call>
    IoError call_tls(Wait& wait, Call call);

    PolledSocket socket_;
    SocketBio bio_{socket_};
    TlsSession tls_{nullptr, SSL_free};

    Wait reading_ = Wait::Input;
    Wait writing_ = Wait::Nothing;
};

}  // namespace gomoku::server
