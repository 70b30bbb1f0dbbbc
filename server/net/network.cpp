#include "server/net/network.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/post.hpp>
#include <unordered_map>

#include "server/net/connection.hpp"
#include "server/net/responder.hpp"
#include "server/net/status_port.hpp"

namespace gomoku::server {
namespace {

using asio::ip::tcp;
using SystemError = boost::system::error_code;

constexpr Millis accept_pause{100};

std::string endpoint_text(const tcp::endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

/// A listener on every address sees IPv4 peers as IPv6 ones.
asio::ip::address unmapped(const asio::ip::address& address) {
    if (address.is_v4() || !address.to_v6().is_v4_mapped()) return address;
    return asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6());
}

/// One IPv6 customer has a whole /64, so that counts as one address.
std::string limit_group_of(const asio::ip::address& address) {
    if (address.is_v4()) return address.to_string();
    auto bytes = address.to_v6().to_bytes();
    std::fill(bytes.begin() + 8, bytes.end(), 0);
    return asio::ip::address_v6(bytes).to_string() + "/64";
}

std::vector<tcp::endpoint> endpoints_for(asio::io_context& io, std::string host, std::uint16_t port) {
    if (host.empty()) return {{tcp::v6(), port}, {tcp::v4(), port}};
    if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
    SystemError error;
    const auto results = tcp::resolver(io).resolve(host, std::to_string(port), tcp::resolver::passive, error);
    if (error) throw std::runtime_error(fmt::format("cannot listen on {}: {}", host, error.message()));
    std::vector<tcp::endpoint> endpoints;
    for (const auto& result : results) endpoints.push_back(result.endpoint());
    return endpoints;
}

}  // namespace

class Network::Loop {
public:
    explicit Loop(const Limits& limits) : home{limits} {
        home.on_gone = [this](ConnectionId id) {
            connections.erase(id);
            home.handler->on_disconnected(id);
        };
    }

    /// Takes the first endpoint that this machine has: one without IPv6 falls back to IPv4.
    void listen(const std::vector<tcp::endpoint>& endpoints) {
        std::string cause;
        for (const tcp::endpoint& endpoint : endpoints) {
            try {
                acceptor = Acceptor(io, endpoint.protocol());
                acceptor.set_option(tcp::acceptor::reuse_address(true));
                if (endpoint.address().is_v6()) acceptor.set_option(asio::ip::v6_only(false));
                acceptor.bind(endpoint);
                acceptor.listen();
                local = acceptor.local_endpoint();
                return;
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

    void accept() {
        acceptor.async_accept(io, peer, [this](const SystemError& error, Socket socket) {
            if (error) return pause_accepting(error);
            accept_is_failing = false;
            const ConnectionId id = ++last_id;
            const auto connection = std::make_shared<Connection>(id, std::move(socket), home);
            connections.emplace(id, connection);
            const asio::ip::address address = unmapped(peer.address());
            home.handler->on_connected(id, limit_group_of(address));
            if (address.is_loopback()) home.handler->on_secured(id);
            connection->start();
            accept();
        });
    }

    /// Usually the process is out of descriptors, and trying again at once would spin.
    void pause_accepting(const SystemError& error) {
        if (!std::exchange(accept_is_failing, true))
            spdlog::warn("cannot accept connections: {}", error.message());
        accept_timer.expires_after(accept_pause);
        accept_timer.async_wait([this](const SystemError& /*error*/) { accept(); });
    }

    Connection* find(ConnectionId id) {
        const auto found = connections.find(id);
        return found == connections.end() ? nullptr : found->second.get();
    }

    using Acceptor = asio::basic_socket_acceptor<tcp, asio::io_context::executor_type>;

    ConnectionHome home;
    asio::io_context io{1};
    Acceptor acceptor{io};
    tcp::endpoint local;
    tcp::endpoint peer;
    Timer accept_timer{io};
    Timer alarm{io};
    std::optional<Responder> responder;
    std::optional<StatusPort> status;
    bool accept_is_failing = false;
    ConnectionId last_id = 0;
    std::unordered_map<ConnectionId, std::shared_ptr<Connection>> connections;
    std::vector<Connection*> unflushed;
};

Network::Network(const std::string& host, std::uint16_t port, const Limits& limits)
    : loop_(std::make_unique<Loop>(limits)) {
    loop_->listen(endpoints_for(loop_->io, host, port));
}

Network::~Network() = default;

std::uint16_t Network::port() const {
    return loop_->local.port();
}

std::string Network::endpoint() const {
    return endpoint_text(loop_->local);
}

void Network::use_certificate(const CertificateFiles& files) {
    SSL_CTX* tls = loop_->home.tls.native_handle();
    SSL_CTX_set_min_proto_version(tls, TLS1_2_VERSION);
    SSL_CTX_set_options(tls, SSL_OP_NO_RENEGOTIATION);
    SSL_CTX_set_session_cache_mode(tls, SSL_SESS_CACHE_OFF);
    // The other groups would let any peer spend five times as long of the network thread on a handshake.
    SSL_CTX_set1_groups_list(tls, "X25519:P-256");
    // Fail on a key that is encrypted, where OpenSSL would wait for a password on the terminal.
    SSL_CTX_set_default_passwd_cb(
        tls, [](char* /*out*/, int /*size*/, int /*flag*/, void* /*data*/) { return 0; });
    if (SSL_CTX_use_certificate_chain_file(tls, files.chain.c_str()) != 1) {
        throw std::runtime_error("cannot read a PEM certificate from " + files.chain.string());
    }
    if (SSL_CTX_use_PrivateKey_file(tls, files.key.c_str(), SSL_FILETYPE_PEM) != 1 ||
        SSL_CTX_check_private_key(tls) != 1) {
        throw std::runtime_error(fmt::format("cannot read the unencrypted PEM key of {} from {}",
                                             files.chain.string(), files.key.string()));
    }
}

void Network::answer_searches(const proto::HostAnswer& answer) {
    try {
        loop_->responder.emplace(loop_->io, loop_->local.address(), answer);
    } catch (const boost::system::system_error& error) {
        spdlog::warn("players on this network will not find this server: {}", error.code().message());
    }
}

std::string Network::serve_status(const std::string& host, std::uint16_t port, StatusPages pages) {
    const tcp::endpoint endpoint = endpoints_for(loop_->io, host, port).front();
    try {
        return endpoint_text(loop_->status.emplace(loop_->io, endpoint, std::move(pages)).endpoint());
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot serve metrics on {}: {}", endpoint_text(endpoint), error.code().message()));
    }
}

void Network::run(NetworkHandler& handler) {
    loop_->home.handler = &handler;
    loop_->accept();
    loop_->io.run();
}

void Network::stop() {
    loop_->io.stop();
}

void Network::post(std::function<void()> task) {
    asio::post(loop_->io, std::move(task));
}

void Network::set_alarm(Millis delay) {
    loop_->alarm.expires_after(delay);
    loop_->alarm.async_wait([this](const SystemError& error) {
        if (!error) loop_->home.handler->on_alarm();
    });
}

void Network::send(ConnectionId connection_id, std::string_view line) {
    Connection* connection = loop_->find(connection_id);
    if (connection != nullptr && connection->queue(line)) loop_->unflushed.push_back(connection);
}

void Network::flush() {
    for (Connection* connection : loop_->unflushed) connection->flush();
    loop_->unflushed.clear();
}

void Network::close(ConnectionId connection_id) {
    if (Connection* connection = loop_->find(connection_id)) connection->close_after_sending();
}

}  // namespace gomoku::server
