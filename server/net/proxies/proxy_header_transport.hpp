#pragma once

#include <string>

#include "server/net/transport.hpp"

namespace gomoku::server {

class Connection;

/// Reads a PROXY header and not a byte more, since TLS may follow. Then it gives the connection back.
class ProxyHeaderTransport final : public Transport {
public:
    explicit ProxyHeaderTransport(Connection& connection) : connection_(connection) {}

    void start(std::string_view input) override;
    void write() override {}

private:
    void read();

    Connection& connection_;
    std::string taken_;
};

}  // namespace gomoku::server
