#pragma once

#include <openssl/ssl.h>

#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/write.hpp>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

namespace gomoku::bench {

/// A player's connection to a server on loopback. Every failure throws.
class Link {
public:
    using OnLine = std::function<void(std::string_view)>;

    /// Each `number` has a source address of its own. With no `tls` it is plain TCP.
    Link(boost::asio::io_context& io, int number, std::uint16_t port, SSL_CTX* tls, OnLine on_line)
        : socket_(io, {boost::asio::ip::address_v4(first_address + number), 0}),
          tls_(tls != nullptr ? SSL_new(tls) : nullptr, SSL_free),
          on_line_(std::move(on_line)) {
        socket_.connect({boost::asio::ip::address_v4::loopback(), port});
        socket_.set_option(boost::asio::ip::tcp::no_delay(true));
        if (tls_ && (SSL_set_fd(tls_.get(), socket_.native_handle()) != 1 || SSL_connect(tls_.get()) != 1))
            throw std::runtime_error("the TLS handshake failed");
        socket_.non_blocking(true);
        wait();
    }

    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    /// A player has a line or two under way at most, so the socket always has room.
    void send(const std::string& line) {
        if (!tls_) {
            boost::asio::write(socket_, boost::asio::buffer(line));
        } else if (SSL_write(tls_.get(), line.data(), static_cast<int>(line.size())) <= 0) {
            throw std::runtime_error("a line could not be sent");
        }
    }

private:
    static constexpr std::uint32_t first_address = 0x7F010001;  // 127.1.0.1

    void wait() {
        socket_.async_wait(boost::asio::socket_base::wait_read,
                           [this](const boost::system::error_code& error) {
                               if (error) throw boost::system::system_error(error);
                               while (read() && tls_ && SSL_has_pending(tls_.get()) == 1) {
                               }
                               wait();
                           });
    }

    /// Returns whether anything came.
    bool read() {
        std::array<char, 4096> buffer;
        std::size_t length = 0;
        if (!tls_) {
            boost::system::error_code error;
            length = socket_.read_some(boost::asio::buffer(buffer), error);
            if (error && error != boost::asio::error::would_block) throw boost::system::system_error(error);
        } else if (SSL_read_ex(tls_.get(), buffer.data(), buffer.size(), &length) != 1 &&
                   SSL_get_error(tls_.get(), 0) != SSL_ERROR_WANT_READ) {
            throw std::runtime_error("the server closed a connection");
        }
        input_.append(buffer.data(), length);
        for (auto end = input_.find('\n'); end != std::string::npos; end = input_.find('\n')) {
            on_line_(std::string_view(input_).substr(0, end));
            input_.erase(0, end + 1);
        }
        return length > 0;
    }

    boost::asio::ip::tcp::socket socket_;
    std::unique_ptr<SSL, decltype(&SSL_free)> tls_;
    OnLine on_line_;
    std::string input_;
};

}  // namespace gomoku::bench
