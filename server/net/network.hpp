#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "proto/discovery.hpp"
#include "server/core/limits.hpp"
#include "server/core/preview.hpp"
#include "server/core/types.hpp"
#include "server/net/certificate.hpp"
#include "server/net/public_face.hpp"

namespace gomoku::server {

class PortInUse : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

class TlsContext;

struct LoadedCertificate {
    std::shared_ptr<const TlsContext> tls;
    Date expiry;
};

/// Reads the disk, on any thread. Throws std::runtime_error with the cause.
LoadedCertificate load_certificate(const CertificateFiles& files);

struct StatusPage {
    std::string text;
    bool healthy = true;
};

/// The page at a path, if there is one. Called on the network's thread.
using StatusPages = std::function<std::optional<StatusPage>(std::string_view path)>;

/// Hears what happens on the network, on its thread, and never from within a call to the Network.
class NetworkHandler {
public:
    virtual ~NetworkHandler() = default;

    /// A connection has turned out to speak the protocol. Those that only fetch the page are never heard of.
    /// `address` is the same for peers that should share limits: an IPv4 address, or an IPv6 /64.
    /// `has_other_certificate`: the player reached a proxy, and our own TLS does not run through it.
    virtual void on_connected(ConnectionId connection, const std::string& address,
                              bool has_other_certificate) = 0;
    /// The player's TLS ends here or at a trusted proxy, or they are on loopback with no sign of a proxy.
    virtual void on_secured(ConnectionId connection) = 0;
    virtual void on_line(ConnectionId connection, std::string_view line) = 0;
    virtual void on_line_too_long(ConnectionId connection) = 0;
    /// The peer has said all that it will, though it may still be listening.
    virtual void on_end_of_input(ConnectionId connection) = 0;
    virtual void on_disconnected(ConnectionId connection) = 0;
    /// A visitor has followed a link. Network::show_preview() answers later, with the same `asker`.
    virtual void on_preview_wanted(ConnectionId asker, const PreviewSubject& subject,
                                   const std::string& address) = 0;
    virtual void on_alarm() = 0;
    /// Reading pauses while this is true.
    virtual bool is_congested() const = 0;
};

/// The listener, its connections and their event loop: lines in and out, over TCP or WebSocket, and the
/// page's files, all on one port with or without TLS. Asio stays behind this class. Only post() and stop()
/// may be called from other threads.
class Network {
public:
    /// An empty host is every address. The page's bundle must outlast this. Throws PortInUse, or
    /// std::runtime_error with the cause.
    Network(const std::string& host, std::uint16_t port, const Limits& limits, std::string_view page_bundle);
    ~Network();

    std::uint16_t port() const;
    std::string endpoint() const;
    /// This and the next two may be called again at any time, and no link is dropped.
    void configure(const Limits& limits, PublicFace face);
    void use_certificate(const LoadedCertificate& certificate);
    /// Tells this, or nothing, to players who look for hosts on their network. A failure is only logged.
    void answer_searches(const std::optional<proto::HostAnswer>& answer);
    /// Serves HTTP on a port of its own, and returns its endpoint. Throws std::runtime_error with the cause.
    std::string serve_status(const std::string& host, std::uint16_t port, StatusPages pages);

    /// Serves until stop(), and then ends every connection without telling the handler.
    void run(NetworkHandler& handler);
    void stop();
    void post(std::function<void()> task);
    /// Calls on_alarm() after the delay, in place of any earlier alarm.
    void set_alarm(Millis delay);

    /// Queues one or more whole lines. Each connection is written to in its turn, so a reply and its events
    /// share a packet.
    void send(ConnectionId connection_id, std::shared_ptr<const std::string> lines);
    /// Someone plays on this connection, so from now on it is served before those on which nobody does.
    void prioritise(ConnectionId connection_id);
    /// Closes once what is queued has been sent, or soon in any case.
    void close(ConnectionId connection_id);
    /// Null if nothing may be said of the subject.
    void show_preview(ConnectionId asker, const std::shared_ptr<const Preview>& preview);

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace gomoku::server
