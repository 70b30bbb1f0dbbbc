#include "server/net/line_transport.hpp"

#include <array>

#include "server/net/connection.hpp"

namespace gomoku::server {
namespace {

/// Small, since it bounds the work that one peer gets before the next has its turn.
constexpr std::size_t bytes_per_read = 1024;

}  // namespace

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
    const auto pass_on = [this](std::string_view line) { connection_.received(line); };
    if (error) {
        if (!discards_input_) lines_.finish(pass_on);
        return connection_.input_ended();
    }
    if (!discards_input_ && !lines_.feed({input.data(), length}, pass_on)) {
        discards_input_ = true;
        connection_.received_too_much();
    }
    read_later();
}

void LineTransport::write() {
    SendQueue& queue = connection_.send_queue();
    IoError error;
    if (!queue.empty()) {
        std::array<char, Stream::record_bytes> record;
        queue.drop(connection_.stream().write(asio::buffer(record, queue.copy_to(record)), error));
    }
    if (!error && queue.empty() && connection_.is_closing()) error = connection_.end_output();
    if (error && error != asio::error::would_block) return connection_.abort();
    if (error || !queue.empty()) write_later();
}

void LineTransport::write_later() {
    if (std::exchange(write_is_coming_, true)) return;
    connection_.when_writable([this] {
        write_is_coming_ = false;
        write();
    });
}

}  // namespace gomoku::server
