#include "server/net/endpoints.hpp"

#include <fmt/core.h>

#include <boost/asio/ip/v6_only.hpp>

#include "server/net/network.hpp"

namespace gomoku::server {
namespace {

std::vector<Endpoint> endpoints_for(asio::io_context& io, std::string host, std::uint16_t port) {
    using asio::ip::tcp;
    if (host.empty()) return {{tcp::v6(), port}, {tcp::v4(), port}};
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    IoError error;
    const auto results = tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive, error);
    if (error) throw std::runtime_error(fmt::format("cannot listen on {}: {}", host, error.message()));
    std::vector<Endpoint> endpoints;
    for (const auto& result : results) endpoints.push_back(result.endpoint());
    return endpoints;
}

}  // namespace

std::string endpoint_text(const Endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

void bind_game_port(asio::io_context& io, const std::string& host, std::uint16_t port,
                    const std::function<void(const Endpoint&)>& bind) {
    std::string cause;
    for (const Endpoint& endpoint : endpoints_for(io, host, port)) {
        try {
            return bind(endpoint);
        } catch (const boost::system::system_error& error) {
            cause = fmt::format("cannot listen on {}: ", endpoint_text(endpoint));
            if (error.code() == asio::error::address_in_use) {
                throw PortInUse(cause + "the port is already in use; choose another with --port");
            }
            cause += error.code().message();
        }
    }
    throw std::runtime_error(cause);
}

void bind_status_port(asio::io_context& io, const std::string& host, std::uint16_t port,
                      const std::function<void(const Endpoint&)>& bind) {
    const Endpoint endpoint = endpoints_for(io, host, port).front();
    try {
        bind(endpoint);
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot serve metrics on {}: {}", endpoint_text(endpoint), error.code().message()));
    }
}

Acceptor bound_to(asio::io_context& io, const Endpoint& endpoint) {
    Acceptor acceptor(io, endpoint.protocol());
    acceptor.set_option(Socket::reuse_address(true));
    if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
    acceptor.bind(endpoint);
    return acceptor;
}

}  // namespace gomoku::server
