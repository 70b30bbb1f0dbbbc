#include "server/net/stream/stream.hpp"

#include <netinet/tcp.h>
#include <openssl/err.h>

#include <utility>

namespace gomoku::server {

/// `call` returns what OpenSSL does: above 0 for success.
template <class Call>
IoError Stream::call_tls(Wait& wait, Call call) {
    bio_.may_read = true;
    const int result = call();
    wait = Wait::Nothing;
    if (result > 0) return {};
    const int cause = SSL_get_error(tls_.get(), result);
    // What is left in the thread's queue of errors would be blamed on the next connection.
    ERR_clear_error();
    switch (cause) {
        case SSL_ERROR_WANT_READ: wait = Wait::Input; return asio::error::would_block;
        case SSL_ERROR_WANT_WRITE: wait = Wait::Room; return asio::error::would_block;
        case SSL_ERROR_ZERO_RETURN: return asio::error::eof;
        default: return asio::error::connection_aborted;
    }
}

IoError Stream::handshake(const TlsContext& context) {
    if (socket_.descriptor() < 0) return asio::error::bad_descriptor;
    if (!tls_) tls_ = context.new_session(bio_);
    if (!tls_) return asio::error::no_memory;
    const IoError error = call_tls(reading_, [&] { return SSL_do_handshake(tls_.get()); });
    if (error) return error;
    ERR_clear_error();
    // No ticket follows to acknowledge the peer's last message, so Nagle's rule would hold its hello 40 ms.
    const int on = 1;
    setsockopt(socket_.descriptor(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
    return {};
}

std::size_t Stream::peek(asio::mutable_buffer buffer, IoError& error) {
    std::size_t length = 0;
    if (tls_) {
        error = call_tls(reading_,
                         [&] { return SSL_peek_ex(tls_.get(), buffer.data(), buffer.size(), &length); });
    } else {
        length = socket_.receive(buffer, error, MSG_PEEK);
        reading_ = error ? Wait::Input : Wait::Nothing;
    }
    return length;
}

std::size_t Stream::read(asio::mutable_buffer buffer, IoError& error) {
    if (!tls_) {
        reading_ = Wait::Input;
        return socket_.receive(buffer, error);
    }
    std::size_t length = 0;
    error =
        call_tls(reading_, [&] { return SSL_read_ex(tls_.get(), buffer.data(), buffer.size(), &length); });
    if (!error && SSL_has_pending(tls_.get()) == 0) reading_ = Wait::Input;
    return length;
}

std::size_t Stream::write(asio::const_buffer buffer, IoError& error) {
    std::size_t length = 0;
    if (tls_) {
        error = call_tls(writing_,
                         [&] { return SSL_write_ex(tls_.get(), buffer.data(), buffer.size(), &length); });
    } else {
        length = socket_.send(buffer, error);
        writing_ = error == asio::error::would_block ? Wait::Room : Wait::Nothing;
    }
    return length;
}

IoError Stream::end_output() {
    IoError error;
    // SSL_shutdown() gives 0 when ours is sent and the peer's has not come.
    if (tls_) error = call_tls(writing_, [&] { return SSL_shutdown(tls_.get()) >= 0 ? 1 : -1; });
    if (!error && shutdown(socket_.descriptor(), SHUT_WR) != 0) error = asio::error::not_connected;
    return error;
}

void Stream::close() {
    tls_.reset();
    socket_.close();
}

void Stream::when_ready(Wait wait, Scheduler::Task task) {
    switch (wait) {
        case Wait::Nothing: return socket_.soon(std::move(task));
        case Wait::Input: return socket_.await_input(std::move(task));
        case Wait::Room: return socket_.await_room(std::move(task));
    }
}

}  // namespace gomoku::server
