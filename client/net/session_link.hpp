#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "client/net/connection.hpp"
#include "client/session/session.hpp"

namespace gomoku::client::net {

/// Carries lines between a session and its server. It drops a link when the session asks, and keeps none
/// while the session is halted.
class SessionLink {
public:
    /// `on_up` is called for each new link, before the session greets.
    SessionLink(Session& session, Target target, std::function<void(const Up&)> on_up = {});
    /// Sends what the session still has to say.
    ~SessionLink();
    SessionLink(const SessionLink&) = delete;
    SessionLink& operator=(const SessionLink&) = delete;

    /// Gives the session what has arrived, and the time. True if anything had arrived.
    bool receive(Millis now);
    void send();
    /// Starts again after a failure or a halt, trusting this certificate if one is given.
    void reconnect(const std::string& fingerprint = {});

    /// Why the link is down, if it has failed.
    const std::optional<Down>& trouble() const { return trouble_; }
    /// No server has answered, and none can have been at the port, so a guess at another is worth a try.
    bool found_nobody() const;
    std::optional<Millis> round_trip() const { return round_trip_; }

private:
    void take(Report& report, Millis now);
    void close();
    void flush();

    Session& session_;
    Target target_;
    std::function<void(const Up&)> on_up_;
    std::unique_ptr<Connection> connection_;
    std::optional<Down> trouble_;
    std::optional<Millis> round_trip_;
    bool dropping_ = false;
};

}  // namespace gomoku::client::net
