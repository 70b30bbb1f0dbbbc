#pragma once

#include "server/net/line_splitter.hpp"
#include "server/net/transport.hpp"

namespace gomoku::server {

class Connection;

/// One message on each line.
class LineTransport final : public Transport {
public:
    LineTransport(Connection& connection, std::size_t most_line_bytes)
        : connection_(connection), lines_(most_line_bytes) {}

    void start() override { read_later(); }
    void write() override;

private:
    void read_later();
    void read();
    void write_later();

    Connection& connection_;
    LineSplitter lines_;
    bool discards_input_ = false;
    bool write_is_coming_ = false;
};

}  // namespace gomoku::server
