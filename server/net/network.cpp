#include "server/net/network.hpp"

#include <spdlog/spdlog.h>

#include <boost/asio/post.hpp>
#include <boost/unordered/unordered_flat_map.hpp>

#include "server/net/connection.hpp"
#include "server/net/endpoints.hpp"
#include "server/net/http/pages.hpp"
#include "server/net/listener.hpp"
#include "server/net/proxies/keep_alive.hpp"
#include "server/net/refusals.hpp"
#include "server/net/responder.hpp"
#include "server/net/status_port.hpp"
#include "server/net/visitors.hpp"

namespace gomoku::server {
namespace {

/// With fewer descriptors left than this, browsers may keep none that they are not using.
constexpr std::int64_t few_descriptors = 64;

}  // namespace

LoadedCertificate load_certificate(const CertificateFiles& files) {
    const auto tls = std::make_shared<const TlsContext>(files);
    return {tls, std::chrono::floor<Millis>(tls->expiry())};
}

class Network::Loop final : public ConnectionOwner {
public:
    Loop(const Limits& chosen, std::string_view page_bundle)
        : limits(chosen), pages(page_bundle, face, previews, pictures) {}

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
    bind_game_port(loop_->io, host, port, [loop = loop_.get()](const Endpoint& endpoint) {
        loop->listener.emplace(loop->io, loop->scheduler, endpoint, std::bind_front(&Loop::admit, loop));
    });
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
    bind_status_port(loop_->io, host, port, [&](const Endpoint& endpoint) {
        loop_->status.emplace(loop_->io, loop_->poller, endpoint, std::move(pages));
    });
    return endpoint_text(loop_->status->endpoint());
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
