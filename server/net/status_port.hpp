#pragma once

// Private to this folder, as connection.hpp is.
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/steady_timer.hpp>
#include <memory>

#include "server/net/network.hpp"

namespace gomoku::server {

/// As much HTTP as a monitor needs: one GET on each connection, answered in plain text.
class StatusPort {
public:
    /// Throws boost::system::system_error.
    StatusPort(boost::asio::io_context& io, const boost::asio::ip::tcp::endpoint& endpoint,
               StatusPages pages);

    boost::asio::ip::tcp::endpoint endpoint() const { return acceptor_.local_endpoint(); }

private:
    struct Visit;

    void accept();
    void serve(const std::shared_ptr<Visit>& visit);
    std::string response_to(std::string_view request) const;

    boost::asio::ip::tcp::acceptor acceptor_;
    boost::asio::steady_timer pause_;
    StatusPages pages_;
    std::shared_ptr<void> visits_ =
        std::make_shared<int>();  ///< Each visit holds a share, which counts them.
};

}  // namespace gomoku::server
