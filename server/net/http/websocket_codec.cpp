#include "server/net/http/websocket_codec.hpp"

#include <boost/asio/bind_executor.hpp>
#include <utility>

namespace gomoku::server {

namespace websocket = boost::beast::websocket;

WebSocketCodec::WebSocketCodec(const MemoryStream::executor_type& executor, std::size_t most_message_bytes)
    : socket_(executor), most_message_bytes_(most_message_bytes) {
    socket_.auto_fragment(false);
    // Beast's own limit would close before the peer could be told `too_long`.
    socket_.read_message_max(0);
    socket_.set_option(websocket::stream_base::decorator(
        [](websocket::response_type& response) { response.set(http::field::server, "gomoku"); }));
}

bool WebSocketCodec::accept(const HttpRequest& request) {
    IoError error;
    socket_.accept(request, error);
    return !error;
}

std::optional<WebSocketCodec::Piece> WebSocketCodec::read_piece() {
    MemoryStream& stream = socket_.next_layer();
    if (!std::exchange(is_reading_, true)) {
        const auto done = [this](const IoError& error, std::size_t length) {
            piece_ = {error, length};
            is_reading_ = false;
        };
        socket_.async_read_some(asio::buffer(piece_bytes_),
                                asio::bind_executor(MemoryStream::Steps{&stream}, done));
    }
    while (!piece_ && stream.step()) {
    }
    return std::exchange(piece_, std::nullopt);
}

WebSocketCodec::Event WebSocketCodec::next() {
    if (!std::exchange(message_, {}).empty()) std::string().swap(gathered_);
    while (const std::optional<Piece> piece = read_piece()) {
        if (piece->error) return Event::Closed;
        if (socket_.got_binary()) {
            close_code_ = websocket::close_code::unknown_data;
            close();
            return Event::Closed;
        }
        if (gathered_.size() + piece->length > most_message_bytes_) {
            close_code_ = websocket::close_code::too_big;
            return Event::TooLong;
        }
        const std::string_view bytes(piece_bytes_.data(), piece->length);
        if (socket_.is_message_done()) {
            message_ = gathered_.empty() ? bytes : gathered_.append(bytes);
            return Event::Message;
        }
        gathered_ += bytes;
    }
    return Event::NeedsInput;
}

void WebSocketCodec::write(std::string_view message) {
    IoError never;
    if (socket_.is_open()) socket_.write(asio::buffer(message), never);
}

void WebSocketCodec::ping() {
    IoError never;
    if (socket_.is_open()) socket_.ping({}, never);
}

void WebSocketCodec::close() {
    IoError answer_not_awaited;
    if (socket_.is_open()) socket_.close(close_code_, answer_not_awaited);
}

}  // namespace gomoku::server
