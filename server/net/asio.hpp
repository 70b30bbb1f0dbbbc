#pragma once

// Asio is slow to compile, so this header and those that include it are private to this folder.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <chrono>

namespace gomoku::server {

namespace asio = boost::asio;

using Endpoint = asio::ip::tcp::endpoint;
using IoError = boost::system::error_code;
using Socket = asio::basic_stream_socket<asio::ip::tcp, asio::io_context::executor_type>;
using Timer =
    asio::basic_waitable_timer<std::chrono::steady_clock, asio::wait_traits<std::chrono::steady_clock>,
                               asio::io_context::executor_type>;

}  // namespace gomoku::server
