#include "server/net/line_transport.hpp"

#include <array>

#include "server/net/connection.hpp"

namespace gomoku::server {

LineTransport::LineTransport(Connection& connection)
    : connection_(connection), lines_(connection.context().limits.line_bytes) {}

void LineTransport::start(std::string_view input) {
    take(input);
    read_later();
}

void LineTransport::read_later() {
    connection_.when_readable([this] { read(); });
}

void LineTransport::read() {
    std::array<char, bytes_per_read> input;
    IoError error;
    const std::size_t length = connection_.stream().read(asio::buffer(input), error);
    if (error == asio::error::would_block) return read_later();
    if (error && error != asio::error::eof) return connection_.abort();
    // Input is read and dropped while closing: unread bytes would reset the link and lose the last reply.
    if (connection_.is_closing()) discards_input_ = true;
    if (error) {
        if (!discards_input_) lines_.finish([this](std::string_view line) { connection_.received(line); });
        return connection_.input_ended();
    }
    take({input.data(), length});
    read_later();
}

void LineTransport::take(std::string_view input) {
    if (discards_input_ || lines_.feed(input, [this](std::string_view line) { connection_.received(line); }))
        return;
    discards_input_ = true;
    connection_.received_too_much();
}

void LineTransport::write() {
    SendQueue& queue = connection_.send_queue();
    IoError error;
    if (!queue.empty()) {
        std::array<char, Stream::record_bytes> record;
        queue.drop(connection_.stream().write(asio::buffer(record, queue.copy_to(record)), error));
    }
    if (!error && queue.empty() && connection_.is_closing()) error = connection_.end_output();
    connection_.after_writing(error, !queue.empty());
}

}  // namespace gomoku::server
