#pragma once

// Private to this folder, as asio.hpp is.
#include <array>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <memory>
#include <string>

#include "proto/discovery.hpp"
#include "server/core/token_bucket.hpp"

namespace gomoku::server {

/// Answers players who look for hosts on their own network. It never speaks first.
class Responder : public std::enable_shared_from_this<Responder> {
public:
    /// `listener` is the address that the game's port is bound to. Throws boost::system::system_error.
    Responder(boost::asio::io_context& io, const boost::asio::ip::address& listener,
              const proto::HostAnswer& answer);

    void start();

private:
    void receive();
    void on_datagram(std::string_view datagram);

    std::string host_;
    std::string answer_;
    boost::asio::ip::udp::socket queries_;
    boost::asio::ip::udp::socket answers_;  ///< Its address is the one that the player will connect to.
    boost::asio::ip::udp::endpoint asker_;
    std::array<char, proto::discovery_bytes> datagram_{};
    TokenBucket pace_;
};

}  // namespace gomoku::server
