#include "server/net/status_port.hpp"

#include <array>

#include "server/net/http/message.hpp"
#include "server/net/stream/stream.hpp"

namespace gomoku::server {
namespace {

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
        read_later();
    }

private:
    void read_later() {
        stream_.when_readable([self = shared_from_this()] { self->read(); });
    }

    void read() {
        std::array<char, most_request_bytes> bytes;
        IoError error;
        input_.append(bytes.data(), stream_.read(asio::buffer(bytes), error));
        if (error == asio::error::would_block) return read_later();
        const RequestReader::Progress progress = reader_.take(input_);
        if (progress == RequestReader::Progress::NeedsMore && !error) return read_later();
        HttpResponse response =
            progress == RequestReader::Progress::Done
                ? answer(reader_.request())
                : plain_text(http::status::bad_request, "that is not an HTTP request of up to 8 KiB\n");
        response.set(http::field::content_type, "text/plain; version=0.0.4; charset=utf-8");
        response.keep_alive(false);
        output_ = serialise(std::move(response), reader_.request());
        write();
    }

    HttpResponse answer(const HttpRequest& request) const {
        if (request.method() != http::verb::get && request.method() != http::verb::head)
            return plain_text(http::status::not_implemented, "use GET\n");
        auto page = (*pages_)(path_of(request));
        if (!page) return plain_text(http::status::not_found, "try /health or /metrics\n");
        return plain_text(page->healthy ? http::status::ok : http::status::service_unavailable,
                          std::move(page->text));
    }

    void write() {
        IoError error;
        output_.erase(0, stream_.write(asio::buffer(output_), error));
        if (output_.empty() || (error && error != asio::error::would_block)) return;
        stream_.when_writable([self = shared_from_this()] { self->write(); });
    }

    Stream stream_;
    Timer deadline_;
    std::shared_ptr<const StatusPages> pages_;
    RequestReader reader_{most_request_bytes};
    std::string input_;
    std::string output_;
};

}  // namespace

StatusPort::StatusPort(asio::io_context& io, Poller& poller, const Endpoint& endpoint, StatusPages pages)
    : poller_(poller),
      pages_(std::make_shared<const StatusPages>(std::move(pages))),
      listener_(io, poller.scheduler(), endpoint, [this](Socket socket, const IpAddress& /*peer*/) {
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
