#pragma once

#include "server/net/line_splitter.hpp"
#include "server/net/transport.hpp"

namespace gomoku::server {

class Connection;

/// One message on each line.
class LineTransport final : public Transport {
public:
    explicit LineTransport(Connection& connection);

    void start(std::string_view input) override;
    void write() override;

private:
    void read_later();
    void read();
    void take(std::string_view input);

    Connection& connection_;
    LineSplitter lines_;
    bool discards_input_ = false;
};

}  // namespace gomoku::server
