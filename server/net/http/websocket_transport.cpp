#include "server/net/http/websocket_transport.hpp"

#include <array>
#include <utility>

#include "server/net/connection.hpp"

namespace gomoku::server {

void WebSocketTransport::start(std::string_view input) {
    write();
    take(input);
    read_later();
}

void WebSocketTransport::read_later() {
    connection_.when_readable([this] { read(); });
}

void WebSocketTransport::read() {
    std::array<char, bytes_per_read> input;
    IoError error;
    const std::size_t length = connection_.stream().read(asio::buffer(input), error);
    if (error == asio::error::eof) return connection_.input_ended();
    if (error && error != asio::error::would_block) return connection_.abort();
    if (!error) take({input.data(), length});
    read_later();
}

void WebSocketTransport::take(std::string_view input) {
    using Event = WebSocketCodec::Event;
    const std::size_t unsent_before = codec_->output().size();
    codec_->feed(input);
    // Input is read and dropped while closing: unread bytes would reset the link and lose the last reply.
    while (!discards_input_ && connection_.is_open()) {
        const Event event = codec_->next();
        if (event == Event::NeedsInput) break;
        discards_input_ = event != Event::Message;
        if (event == Event::Message) connection_.received(codec_->message());
        if (event == Event::TooLong) connection_.received_too_much();
        if (event == Event::Closed) connection_.received_the_last();
    }
    codec_->feed({});
    if (codec_->output().size() <= unsent_before) return;
    // Answers to pings do not pass through the send queue, but have its limit.
    if (std::cmp_greater(unsent_before, connection_.context().limits.send_queue_bytes))
        return connection_.drop_for_not_reading();
    connection_.flush();
}

/// The rest stay in the queue, where a broadcast is held only once.
void WebSocketTransport::frame_some_lines() {
    SendQueue& queue = connection_.send_queue();
    while (!queue.empty() && codec_->output().size() < Stream::record_bytes) {
        const std::string_view line = queue.first_line();
        codec_->write(line);
        queue.drop(line.size() + 1);
    }
    if (queue.empty() && connection_.is_closing()) codec_->close();
}

void WebSocketTransport::write() {
    has_written_ = true;
    frame_some_lines();
    std::string& output = codec_->output();
    IoError error;
    std::size_t sent = 0;
    while (!error && sent < output.size())
        sent += connection_.stream().write(asio::buffer(output) + sent, error);
    output.erase(0, sent);
    if (output.empty()) output.shrink_to_fit();
    const bool has_more = !connection_.send_queue().empty();
    if (!error && !has_more && connection_.is_closing()) error = connection_.end_output();
    connection_.after_writing(error, has_more);
}

void WebSocketTransport::keep_alive() {
    if (std::exchange(has_written_, false)) return;
    codec_->ping();
    connection_.flush();
}

}  // namespace gomoku::server
