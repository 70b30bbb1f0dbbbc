#pragma once

#include <mutex>

#include "server/app/server.hpp"
#include "server/net/standby_ports.hpp"
#include "server/store/postgres/standby.hpp"
#include "server/workers/ticker.hpp"

namespace gomoku::server {

/// A server on PostgreSQL. It is the referee while it holds the database's lock, and stands by otherwise.
/// Each time that it takes over it starts a new Server, so nothing that an earlier one remembered can be
/// served.
class FailoverServer {
public:
    /// Returns once it is the referee or stands by. Throws std::runtime_error with the cause. `give_up` is
    /// called once, on another thread, if such a cause comes up later.
    FailoverServer(const Config& config, MakeSearches searches, std::function<void(std::string)> give_up);
    ~FailoverServer() { shutdown_.request_stop(); }
    FailoverServer(const FailoverServer&) = delete;
    FailoverServer& operator=(const FailoverServer&) = delete;

    const std::string& endpoint() const { return endpoint_; }
    /// As Server::reload().
    void reload(Config config);

private:
    void look_around();
    void try_to_take_over();
    void stand_by();
    Config on_held_ports(Config config) const;

    Config config_;
    const MakeSearches searches_;
    std::function<void(std::string)> give_up_;  ///< Empty once it has been called.
    const DatabaseUrl url_;
    StandbyPorts ports_;
    const std::string endpoint_;
    std::stop_source shutdown_;
    Standby standby_;
    std::string last_failure_;
    Instant next_try_;

    std::mutex mutex_;
    std::shared_ptr<PostgresStore> store_;  ///< This and the next are null while it stands by.
    std::unique_ptr<Server> server_;
    std::optional<Ticker> ticker_;
};

}  // namespace gomoku::server
