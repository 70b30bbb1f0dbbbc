#pragma once

#include <functional>
#include <map>
#include <memory>

#include "server/net/connection.hpp"

namespace gomoku::server {

/// Tells visitors that the server is full when the process is running out of descriptors. The last few
/// descriptors are kept for that, and some more for the database. The core never hears of these visitors.
///
/// A refusal waits for the visitor to speak, since it may speak TLS.
class Refusals final : private NetworkHandler, private ConnectionOwner {
public:
    /// `on_room` is called whenever has_room() may have become true.
    Refusals(asio::io_context& io, const ConnectionContext& context, std::function<void()> on_room);

    /// How many descriptors are left after this new socket's. Below 0, it has one of those that are kept
    /// back.
    static std::int64_t descriptors_after(Socket& socket);
    bool has_room() const;
    void refuse(Socket socket, const IpAddress& peer);

private:
    struct Visitor {
        std::shared_ptr<Connection> connection;
        Scheduler::Instant came_at;
    };

    void answer(ConnectionId id, const proto::RequestId& request);

    void on_connected(ConnectionId /*id*/, const std::string& /*address*/,
                      bool /*has_other_certificate*/) override {}
    void on_secured(ConnectionId /*id*/) override {}
    void on_line(ConnectionId id, std::string_view line) override;
    void on_line_too_long(ConnectionId id) override { answer(id, {}); }
    void on_end_of_input(ConnectionId id) override { answer(id, {}); }
    void on_disconnected(ConnectionId /*id*/) override {}
    void on_preview_wanted(ConnectionId /*asker*/, const PreviewSubject& /*subject*/,
                           const std::string& /*address*/) override {}
    void on_alarm() override;
    bool is_congested() const override { return false; }

    void on_forwarded(ConnectionId /*id*/, const IpAddress& /*client*/) override {}
    void on_protocol(ConnectionId /*id*/, const Caller& /*caller*/) override {}
    void on_closed(ConnectionId id) override;

    void set_alarm();

    ConnectionContext context_;
    std::function<void()> on_room_;
    std::map<ConnectionId, Visitor> visitors_;
    ConnectionId last_id_ = 0;
    Timer alarm_;
    Scheduler::Instant next_warning_at_;
};

}  // namespace gomoku::server
