#include <array>
#include <boost/asio/post.hpp>
#include <boost/beast/core/buffers_prefix.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <utility>

#include "client/net/transport.hpp"
#include "client/net/wire.hpp"

namespace gomoku::client::net {
namespace {

namespace beast = boost::beast;
namespace websocket = beast::websocket;

/// A wire as the stream that Beast asks for. Since it hides the type of each handler, TLS is compiled once.
class WireStream {
public:
    using executor_type = asio::any_io_executor;

    explicit WireStream(Wire& wire) : wire_(wire) {}

    executor_type get_executor() { return wire_.executor(); }
    void close() { wire_.close(); }

    template <class Buffers, class Handler>
    void async_read_some(const Buffers& buffers, Handler&& handler) {
        // The buffers may be the handler's own, so they are read before it moves.
        const asio::mutable_buffer into = beast::buffers_front(buffers);
        wire_.read_some(into, copyable(std::forward<Handler>(handler)));
    }

    /// A frame's header and its text leave together.
    template <class Buffers, class Handler>
    void async_write_some(const Buffers& buffers, Handler&& handler) {
        std::string bytes = beast::buffers_to_string(buffers);
        wire_.write(std::move(bytes), copyable(std::forward<Handler>(handler)));
    }

private:
    template <class Handler>
    static Wire::OnBytes copyable(Handler&& handler) {
        return [shared = std::make_shared<std::decay_t<Handler>>(std::forward<Handler>(handler))](
                   const error_code& error, std::size_t size) { (*shared)(error, size); };
    }

    Wire& wire_;
};

void beast_close_socket(WireStream& stream) {
    stream.close();
}

/// Beast calls it when the server has closed the WebSocket.
template <class Handler>
void async_teardown(beast::role_type /*role*/, WireStream& stream, Handler&& handler) {
    stream.close();
    asio::post(stream.get_executor(),
               beast::bind_front_handler(std::forward<Handler>(handler), error_code()));
}

Failure failure_of(const error_code& error, const websocket::response_type& refusal) {
    if (error == beast::http::error::bad_version) return Failure::Nonsense;
    if (error != websocket::error::upgrade_declined) return Failure::Closed;
    using enum beast::http::status;
    switch (refusal.result()) {
        case bad_gateway:
        case service_unavailable:
        case gateway_timeout:
        case too_many_requests: return Failure::DownBehindProxy;
        case unauthorized:
        case forbidden:
        case upgrade_required: return Failure::Forbidden;
        default: return refusal.result_int() / 100 == 3 ? Failure::Redirected : Failure::OtherSite;
    }
}

class WebSocketTransport : public Transport {
public:
    WebSocketTransport(Wire& wire, WebSocketAddress address) : socket_(wire), address_(std::move(address)) {
        socket_.auto_fragment(false);
        socket_.set_option(websocket::stream_base::decorator(
            [](websocket::request_type& request) { request.set(beast::http::field::user_agent, "gomoku"); }));
    }

    void open(OnEnd on_end) override {
        socket_.async_handshake(answer_, address_.authority, address_.path,
                                [this, on_end = std::move(on_end)](const error_code& error) {
                                    on_end(error ? std::optional(failure_of(error, answer_)) : std::nullopt);
                                });
    }

    void read(OnText on_text) override {
        // The last byte is kept for the newline that stands for a message's end.
        socket_.async_read_some(
            asio::buffer(chunk_.data(), chunk_.size() - 1),
            [this, on_text = std::move(on_text)](const error_code& error, std::size_t size) {
                if (error) return on_text(Failure::Closed, {});
                if (socket_.is_message_done()) chunk_[size++] = '\n';
                on_text(std::nullopt, {chunk_.data(), size});
            });
    }

    void write(std::string line, OnEnd on_end) override {
        message_ = std::move(line);
        message_.pop_back();
        socket_.async_write(asio::buffer(std::as_const(message_)),
                            [on_end = std::move(on_end)](const error_code& error, std::size_t) {
                                on_end(error ? std::optional(Failure::Closed) : std::nullopt);
                            });
    }

private:
    websocket::stream<WireStream, false> socket_;
    WebSocketAddress address_;
    websocket::response_type answer_;
    std::array<char, 16384> chunk_{};
    std::string message_;
};

}  // namespace

std::unique_ptr<Transport> websocket_transport(Wire& wire, WebSocketAddress address) {
    return std::make_unique<WebSocketTransport>(wire, std::move(address));
}

}  // namespace gomoku::client::net
