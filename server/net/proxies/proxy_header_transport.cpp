#include "server/net/proxies/proxy_header_transport.hpp"

#include <array>

#include "server/net/connection.hpp"

namespace gomoku::server {

void ProxyHeaderTransport::start(std::string_view input) {
    taken_ = input;
    read();
}

void ProxyHeaderTransport::read() {
    using Status = ProxyHeader::Status;
    Stream& stream = connection_.stream();
    std::array<char, bytes_per_read> bytes;
    IoError error;
    const std::size_t length = stream.peek(asio::buffer(bytes), error);
    if (error == asio::error::would_block) return connection_.when_readable([this] { read(); });
    if (error && error != asio::error::eof) return connection_.abort();
    const std::size_t before = taken_.size();
    const ProxyHeader header = ProxyHeader::parse(taken_.append(bytes.data(), length));
    // This transport is gone after each call that gives the connection back.
    if (error || header.status == Status::Absent)
        return connection_.begin_without_header(taken_.substr(0, before), taken_[0]);
    stream.read(asio::buffer(bytes, header.status == Status::Whole ? header.length - before : length), error);
    if (error) return connection_.abort();
    if (header.status == Status::NeedsMore) return connection_.when_readable([this] { read(); });
    connection_.begin_after(header);
}

}  // namespace gomoku::server
