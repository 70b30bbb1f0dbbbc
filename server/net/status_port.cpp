#include "server/net/status_port.hpp"

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/http/write.hpp>

#include "server/net/stream/stream.hpp"

namespace gomoku::server {
namespace {

namespace http = boost::beast::http;

constexpr long most_exchanges = 16;
constexpr std::uint32_t most_request_bytes = 8192;
constexpr Millis exchange_patience{5000};

/// One request and its response. The socket closes when nothing waits on it any more.
class StatusExchange : public std::enable_shared_from_this<StatusExchange> {
public:
    StatusExchange(Socket socket, Poller& poller, std::shared_ptr<const StatusPages> pages)
        : stream_(std::move(socket), poller),
          deadline_(stream_.get_executor(), exchange_patience),
          pages_(std::move(pages)) {}

    void start() {
        deadline_.async_wait([weak = weak_from_this()](const IoError& /*error*/) {
            if (const auto late = weak.lock()) late->stream_.close();
        });
        parser_.header_limit(most_request_bytes);
        http::async_read_header(stream_, input_, parser_,
                                [self = shared_from_this()](const IoError& error, std::size_t /*length*/) {
                                    self->answer(error);
                                });
    }

private:
    void answer(const IoError& error) {
        const http::verb method = parser_.get().method();
        if (error) {
            respond(http::status::bad_request, "that is not an HTTP request of up to 8 KiB\n");
        } else if (method != http::verb::get && method != http::verb::head) {
            respond(http::status::not_implemented, "use GET\n");
        } else if (auto page = (*pages_)(path())) {
            respond(page->healthy ? http::status::ok : http::status::service_unavailable,
                    std::move(page->text));
        } else {
            respond(http::status::not_found, "try /health or /metrics\n");
        }
    }

    std::string_view path() const {
        const std::string_view target = parser_.get().target();
        return target.substr(0, target.find('?'));
    }

    void respond(http::status status, std::string text) {
        response_.result(status);
        response_.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
        response_.content_length(text.size());
        response_.keep_alive(false);
        if (parser_.get().method() != http::verb::head) response_.body() = std::move(text);
        http::async_write(stream_, response_,
                          [self = shared_from_this()](const IoError& /*error*/, std::size_t /*length*/) {});
    }

    Stream stream_;
    Timer deadline_;
    std::shared_ptr<const StatusPages> pages_;
    boost::beast::flat_buffer input_{most_request_bytes};
    http::request_parser<http::empty_body> parser_;
    http::response<http::string_body> response_;
};

}  // namespace

StatusPort::StatusPort(asio::io_context& io, Poller& poller, const Endpoint& endpoint, StatusPages pages)
    : poller_(poller),
      pages_(std::make_shared<const StatusPages>(std::move(pages))),
      listener_(io, poller.scheduler(), endpoint, [this](Socket socket, const asio::ip::address& /*peer*/) {
          serve(std::move(socket));
          return true;
      }) {
    listener_.start();
}

void StatusPort::serve(Socket socket) {
    if (pages_.use_count() > most_exchanges) return;
    std::make_shared<StatusExchange>(std::move(socket), poller_, pages_)->start();
}

}  // namespace gomoku::server
