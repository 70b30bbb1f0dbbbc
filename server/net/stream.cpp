#include "server/net/stream.hpp"

#include <netinet/tcp.h>
#include <openssl/err.h>

#include <tuple>
#include <utility>

namespace gomoku::server {

/// `call` returns what OpenSSL does: above 0 for success.
template <class Call>
IoError Stream::call_tls(Wait& wait, Call call) {
    ERR_clear_error();
    bio_.may_read = true;
    const int result = call();
    wait = Wait::Nothing;
    if (result > 0) return {};
    switch (SSL_get_error(tls_.get(), result)) {
        case SSL_ERROR_WANT_READ: wait = Wait::Input; return asio::error::would_block;
        case SSL_ERROR_WANT_WRITE: wait = Wait::Room; return asio::error::would_block;
        case SSL_ERROR_ZERO_RETURN: return asio::error::eof;
        default: return asio::error::connection_aborted;
    }
}

IoError Stream::handshake(const TlsContext& context) {
    if (!socket_.is_open()) return asio::error::bad_descriptor;
    if (!tls_) tls_ = context.new_session(bio_);
    if (!tls_) return asio::error::no_memory;
    const IoError error = call_tls(reading_, [&] { return SSL_do_handshake(tls_.get()); });
    if (error) return error;
    // No ticket follows to acknowledge the peer's last message, so Nagle's rule would hold its hello 40 ms.
    const int on = 1;
    setsockopt(socket_.native_handle(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
    return {};
}

char Stream::peek(IoError& error) {
    char byte = 0;
    if (tls_) {
        error = call_tls(reading_, [&] { return SSL_peek(tls_.get(), &byte, 1); });
    } else {
        socket_.receive(asio::buffer(&byte, 1), Socket::message_peek, error);
        reading_ = error ? Wait::Input : Wait::Nothing;
    }
    return byte;
}

std::size_t Stream::read(asio::mutable_buffer buffer, IoError& error) {
    if (!tls_) {
        reading_ = Wait::Input;
        return socket_.read_some(buffer, error);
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
        length = socket_.write_some(buffer, error);
        writing_ = error == asio::error::would_block ? Wait::Room : Wait::Nothing;
    }
    return length;
}

IoError Stream::end_output() {
    IoError error;
    // SSL_shutdown() gives 0 when ours is sent and the peer's has not come.
    if (tls_) error = call_tls(writing_, [&] { return SSL_shutdown(tls_.get()) >= 0 ? 1 : -1; });
    return error ? error : socket_.shutdown(Socket::shutdown_send, error);
}

void Stream::close() {
    tls_.reset();
    IoError ignored;
    std::ignore = socket_.close(ignored);
}

void Stream::when_ready(Wait wait, Scheduler::Task task) {
    if (wait == Wait::Nothing) return scheduler_.add(priority_, std::move(task));
    socket_.async_wait(wait == Wait::Input ? Socket::wait_read : Socket::wait_write,
                       [this, then = std::move(task)](const IoError& /*error*/) mutable {
                           scheduler_.add(priority_, std::move(then));
                       });
}

}  // namespace gomoku::server
