#include "server/net/status_port.hpp"

#include <fmt/core.h>

#include <boost/asio/read_until.hpp>
#include <boost/asio/write.hpp>
#include <tuple>

namespace gomoku::server {
namespace {

constexpr long most_visits = 16;
constexpr std::size_t most_request_bytes = 8192;
constexpr Millis visit_patience{5000};

std::string http_response(std::string_view status, std::string_view body) {
    return fmt::format(
        "HTTP/1.1 {}\r\nContent-Type: text/plain; version=0.0.4; charset=utf-8\r\n"
        "Content-Length: {}\r\nConnection: close\r\n\r\n{}",
        status, body.size(), body);
}

}  // namespace

struct StatusPort::Visit {
    boost::asio::ip::tcp::socket socket;
    boost::asio::steady_timer deadline;
    std::shared_ptr<void> share;
    std::string text;
};

StatusPort::StatusPort(boost::asio::io_context& io, const boost::asio::ip::tcp::endpoint& endpoint,
                       StatusPages pages)
    : acceptor_(io, endpoint), pause_(io), pages_(std::move(pages)) {
    accept();
}

void StatusPort::accept() {
    acceptor_.async_accept(
        [this](const boost::system::error_code& error, boost::asio::ip::tcp::socket socket) {
            if (error) {
                pause_.expires_after(Millis{100});
                pause_.async_wait([this](const boost::system::error_code& /*error*/) { accept(); });
                return;
            }
            if (visits_.use_count() <= most_visits) {
                serve(std::make_shared<Visit>(
                    Visit{std::move(socket), boost::asio::steady_timer(pause_.get_executor(), visit_patience),
                          visits_}));
            }
            accept();
        });
}

void StatusPort::serve(const std::shared_ptr<Visit>& visit) {
    visit->deadline.async_wait([weak = std::weak_ptr(visit)](boost::system::error_code error) {
        if (const auto late = weak.lock()) std::ignore = late->socket.close(error);
    });
    const auto on_request = [this, visit](const boost::system::error_code& error, std::size_t /*length*/) {
        if (error) return;
        visit->text = response_to(visit->text);
        boost::asio::async_write(
            visit->socket, boost::asio::buffer(visit->text),
            [visit](const boost::system::error_code& /*error*/, std::size_t /*length*/) {});
    };
    boost::asio::async_read_until(visit->socket, boost::asio::dynamic_buffer(visit->text, most_request_bytes),
                                  "\r\n\r\n", on_request);
}

std::string StatusPort::response_to(std::string_view request) const {
    constexpr std::string_view get = "GET ";
    if (!request.starts_with(get)) return http_response("501 Not Implemented", "use GET\n");
    request.remove_prefix(get.size());
    const auto page = pages_(request.substr(0, request.find_first_of(" ?")));
    if (!page) return http_response("404 Not Found", "try /health or /metrics\n");
    return http_response(page->healthy ? "200 OK" : "503 Service Unavailable", page->text);
}

}  // namespace gomoku::server
