#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <functional>
#include <string>

#include "client/net/trust.hpp"

namespace gomoku::client::net {

namespace asio = boost::asio;
using boost::system::error_code;

bool is_address(const std::string& host);

/// A TCP socket, with TLS once start_tls() has been called. It must outlast its callbacks.
class Wire {
public:
    using OnEnd = std::function<void(const error_code&)>;
    using OnBytes = std::function<void(const error_code&, std::size_t)>;

    Wire(asio::io_context& io, asio::ssl::context& tls) : stream_(io, tls) {}

    void connect(const asio::ip::tcp::endpoint& to, OnEnd on_end);
    /// False if no certificate could name that host. OpenSSL runs the usual checks, but only records their
    /// outcome: the caller must judge certificate() before anything is sent.
    bool start_tls(const std::string& host, OnEnd on_end);
    Certificate certificate();

    void read_some(asio::mutable_buffer into, OnBytes on_bytes);
    /// One at a time. It ends when all is written.
    void write(std::string bytes, OnBytes on_bytes);
    void close();
    asio::any_io_executor executor() { return stream_.get_executor(); }

private:
    asio::ssl::stream<asio::ip::tcp::socket> stream_;
    bool secure_ = false;
    std::string writing_;
};

}  // namespace gomoku::client::net
