#pragma once

#include <openssl/ssl.h>

#include <algorithm>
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

    /// Each `number` has a source address of its own. With no `tls` it is not encrypted.
    Link(boost::asio::io_context& io, int number, std::uint16_t port, SSL_CTX* tls, bool websocket,
         OnLine on_line)
        : socket_(io, {boost::asio::ip::address_v4(first_address + number), 0}),
          tls_(tls != nullptr ? SSL_new(tls) : nullptr, SSL_free),
          websocket_(websocket),
          on_line_(std::move(on_line)) {
        socket_.connect({boost::asio::ip::address_v4::loopback(), port});
        socket_.set_option(boost::asio::ip::tcp::no_delay(true));
        if (tls_ && (SSL_set_fd(tls_.get(), socket_.native_handle()) != 1 || SSL_connect(tls_.get()) != 1))
            throw std::runtime_error("the TLS handshake failed");
        if (websocket_) upgrade();
        socket_.non_blocking(true);
        wait();
    }

    Link(const Link&) = delete;
    Link& operator=(const Link&) = delete;

    void send(const std::string& line) {
        write(websocket_ ? framed(std::string_view(line).substr(0, line.size() - 1)) : line);
    }

private:
    static constexpr std::uint32_t first_address = 0x7F010001;  // 127.1.0.1
    /// A frame with this for its length has the real one in the next two bytes. No message here needs more.
    static constexpr std::size_t long_frame = 126;

    // Frames are made and read here since Beast would cost the players more than the server that they
    // measure.
    static std::string framed(std::string_view text) {
        constexpr std::string_view mask = "mask";
        std::string frame{'\x81', static_cast<char>(0x80 | std::min(text.size(), long_frame))};
        if (text.size() >= long_frame)
            frame += {static_cast<char>(text.size() >> 8), static_cast<char>(text.size())};
        frame += mask;
        for (std::size_t i = 0; i < text.size(); ++i) frame += static_cast<char>(text[i] ^ mask[i % 4]);
        return frame;
    }

    bool take_frame() {
        const auto byte = [this](std::size_t i) -> std::size_t {
            return static_cast<std::uint8_t>(input_[i]);
        };
        if (input_.size() < 4) return false;
        if (byte(0) != 0x81 || byte(1) > long_frame) throw std::runtime_error("an unexpected frame came");
        const std::size_t start = byte(1) == long_frame ? 4 : 2;
        const std::size_t length = byte(1) == long_frame ? (byte(2) << 8) + byte(3) : byte(1);
        if (input_.size() < start + length) return false;
        on_line_(std::string_view(input_).substr(start, length));
        input_.erase(0, start + length);
        return true;
    }

    bool take_line() {
        const std::size_t end = input_.find('\n');
        if (end == std::string::npos) return false;
        on_line_(std::string_view(input_).substr(0, end));
        input_.erase(0, end + 1);
        return true;
    }

    void upgrade() {
        write(
            "GET /ws HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
            "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n");
        while (!input_.ends_with("\r\n\r\n")) read();
        if (!input_.starts_with("HTTP/1.1 101")) throw std::runtime_error("the server said " + input_);
        input_.clear();
    }

    /// A player has a line or two under way at most, so the socket always has room.
    void write(const std::string& bytes) {
        if (!tls_) {
            boost::asio::write(socket_, boost::asio::buffer(bytes));
        } else if (SSL_write(tls_.get(), bytes.data(), static_cast<int>(bytes.size())) <= 0) {
            throw std::runtime_error("a line could not be sent");
        }
    }

    void wait() {
        socket_.async_wait(boost::asio::socket_base::wait_read,
                           [this](const boost::system::error_code& error) {
                               if (error) throw boost::system::system_error(error);
                               while (read() && tls_ && SSL_has_pending(tls_.get()) == 1) {
                               }
                               while (websocket_ ? take_frame() : take_line()) {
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
        return length > 0;
    }

    boost::asio::ip::tcp::socket socket_;
    std::unique_ptr<SSL, decltype(&SSL_free)> tls_;
    bool websocket_;
    OnLine on_line_;
    std::string input_;
};

}  // namespace gomoku::bench
