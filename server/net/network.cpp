#include "server/net/network.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/net/connection.hpp"
#include "server/net/http/pages.hpp"
#include "server/net/listener.hpp"
#include "server/net/proxies/keep_alive.hpp"
#include "server/net/refusals.hpp"
#include "server/net/responder.hpp"
#include "server/net/status_port.hpp"
#include "server/net/visitors.hpp"

namespace gomoku::server {
namespace {

using asio::ip::tcp;

/// With fewer descriptors left than this, browsers may keep none that they are not using.
constexpr std::int64_t few_descriptors = 64;

std::string endpoint_text(const Endpoint& endpoint) {
    const std::string address = endpoint.address().to_string();
    return fmt::format("{}:{}", endpoint.address().is_v6() ? "[" + address + "]" : address, endpoint.port());
}

std::vector<Endpoint> endpoints_for(asio::io_context& io, std::string host, std::uint16_t port) {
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

LoadedCertificate load_certificate(const CertificateFiles& files) {
    const auto tls = std::make_shared<const TlsContext>(files);
    return {tls, std::chrono::floor<Millis>(tls->expiry())};
}

class Network::Loop final : public ConnectionOwner {
public:
    Loop(const Limits& chosen, std::string_view page_bundle)
        : limits(chosen), pages(page_bundle, face, previews, pictures) {}

    /// Takes the first endpoint that this machine has: one without IPv6 falls back to IPv4.
    void listen(const std::vector<Endpoint>& endpoints) {
        std::string cause;
        for (const Endpoint& endpoint : endpoints) {
            try {
                listener.emplace(io, scheduler, endpoint, std::bind_front(&Loop::admit, this));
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

    /// Returns whether there is a descriptor for the next visitor, if only to refuse it.
    bool admit(Socket socket, const IpAddress& address) {
        const std::int64_t descriptors = Refusals::descriptors_after(socket);
        if (descriptors < few_descriptors) visitors.hurry();
        if (descriptors < 0) {
            refusals.refuse(std::move(socket), address);
            return refusals.has_room();
        }
        const ConnectionId id = ++last_id;
        const auto connection =
            std::make_shared<Connection>(id, std::move(socket), address, context, *handler, *this);
        connections.emplace(id, connection);
        visitors.add(*connection, address);
        connection->start();
        return true;
    }

    ConnectionId ask_preview(const PreviewSubject& subject, const std::string& address) {
        handler->on_preview_wanted(++last_id, subject, address);
        return last_id;
    }

    void on_forwarded(ConnectionId id, const IpAddress& client) override { visitors.count_as(id, client); }

    void on_protocol(ConnectionId id, const Caller& caller) override {
        visitors.remove(id);
        if (caller.is_forwarded) keep_alive.add(*connections.at(id));
        handler->on_connected(id, caller.address.limit_group(), caller.has_other_certificate);
        if (caller.is_private) handler->on_secured(id);
    }

    void on_closed(ConnectionId id) override {
        const bool spoke_the_protocol = connections.at(id)->speaks_protocol();
        visitors.remove(id);
        keep_alive.remove(*connections.at(id));
        connections.erase(id);
        if (spoke_the_protocol) handler->on_disconnected(id);
    }

    Connection* find(ConnectionId id) {
        const auto found = connections.find(id);
        return found == connections.end() ? nullptr : found->second.get();
    }

    Limits limits;
    PublicFace face;
    ProxyWarnings proxy_warnings;
    TlsContext tls;
    asio::io_context io{1};
    Scheduler scheduler{[this] { asio::post(io, [this] { scheduler.run_turn(); }); }};
    Poller poller{io, scheduler};
    PreviewAsks previews{io, std::bind_front(&Loop::ask_preview, this)};
    Pictures pictures{[this](std::function<void()> task) { asio::post(io, std::move(task)); }};
    Pages pages;
    ConnectionContext context{limits, face, proxy_warnings, scheduler, poller, tls, &pages};
    KeepAlive keep_alive{io};
    Visitors visitors{io, context};
    std::optional<Listener> listener;
    Refusals refusals{io, context, [this] { listener->start(); }};
    Timer alarm{io};
    std::shared_ptr<Responder> responder;
    std::optional<StatusPort> status;
    NetworkHandler* handler = nullptr;
    ConnectionId last_id = 0;
    boost::unordered_flat_map<ConnectionId, std::shared_ptr<Connection>> connections;
};

Network::Network(const std::string& host, std::uint16_t port, const Limits& limits,
                 std::string_view page_bundle)
    : loop_(std::make_unique<Loop>(limits, page_bundle)) {
    loop_->listen(endpoints_for(loop_->io, host, port));
}

Network::~Network() = default;

std::uint16_t Network::port() const {
    return loop_->listener->endpoint().port();
}

std::string Network::endpoint() const {
    return endpoint_text(loop_->listener->endpoint());
}

void Network::configure(const Limits& limits, PublicFace face) {
    loop_->limits = limits;
    loop_->face = std::move(face);
    loop_->proxy_warnings = {};
}

void Network::use_certificate(const LoadedCertificate& certificate) {
    loop_->tls = *certificate.tls;
}

void Network::answer_searches(const std::optional<proto::HostAnswer>& answer) {
    loop_->responder.reset();
    if (!answer) return;
    try {
        loop_->responder =
            std::make_shared<Responder>(loop_->io, loop_->listener->endpoint().address(), *answer);
        loop_->responder->start();
    } catch (const boost::system::system_error& error) {
        spdlog::warn("players on this network will not find this server: {}", error.code().message());
    }
}

std::string Network::serve_status(const std::string& host, std::uint16_t port, StatusPages pages) {
    const Endpoint endpoint = endpoints_for(loop_->io, host, port).front();
    try {
        return endpoint_text(
            loop_->status.emplace(loop_->io, loop_->poller, endpoint, std::move(pages)).endpoint());
    } catch (const boost::system::system_error& error) {
        throw std::runtime_error(
            fmt::format("cannot serve metrics on {}: {}", endpoint_text(endpoint), error.code().message()));
    }
}

void Network::run(NetworkHandler& handler) {
    loop_->handler = &handler;
    loop_->listener->start();
    loop_->io.run();
    for (const auto& [id, connection] : loop_->connections) connection->close_at_once();
}

void Network::stop() {
    loop_->io.stop();
}

void Network::post(std::function<void()> task) {
    asio::post(loop_->io, std::move(task));
}

void Network::set_alarm(Millis delay) {
    loop_->alarm.expires_after(delay);
    loop_->alarm.async_wait([this](const IoError& error) {
        if (!error) loop_->handler->on_alarm();
    });
}

void Network::send(ConnectionId connection_id, std::shared_ptr<const std::string> lines) {
    if (Connection* connection = loop_->find(connection_id)) connection->send(std::move(lines));
}

void Network::prioritise(ConnectionId connection_id) {
    if (Connection* connection = loop_->find(connection_id)) connection->prioritise();
}

void Network::close(ConnectionId connection_id) {
    if (Connection* connection = loop_->find(connection_id)) connection->close_after_sending();
}

void Network::show_preview(ConnectionId asker, const std::shared_ptr<const Preview>& preview) {
    loop_->previews.answer(asker, preview.get());
}

}  // namespace gomoku::server
