#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>

#include "server/app/config.hpp"
#include "server/net/network.hpp"
#include "server/reach/reach_status.hpp"
#include "server/workers/searches.hpp"

namespace gomoku::server {

class SharedStore;

/// What a server does not make for itself, so that a window need not link their libraries.
struct Attachments {
    std::shared_ptr<SharedStore> store;  ///< Null: SQLite, in the data folder.
    MakeSearches searches;               ///< Empty: its own threads.
};

/// The whole server, on threads of its own from construction to destruction. It logs through spdlog's
/// default logger.
class Server {
public:
    /// Returns once it is listening. Throws PortInUse, or std::runtime_error with a one-line cause.
    explicit Server(const Config& config, const Attachments& attachments = {});
    /// Finishes what it was storing, stops its searches, says so to every connection and closes it.
    ~Server();
    Server(const Server&) = delete;
    Server& operator=(const Server&) = delete;

    std::uint16_t port() const;
    /// As "127.0.0.1:15150" or "[::]:15150".
    std::string endpoint() const;
    /// The SHA-256 of its own certificate in hex; empty when one is configured.
    std::optional<std::string> fingerprint() const;
    /// What makes a player the host, by `become_host`. It is kept in the data folder.
    std::string host_key() const;

    /// Takes the keys and the certificate afresh, and all settings that can change while it runs. It drops no
    /// connection. Throws std::runtime_error with the cause, and has then changed nothing.
    void reload(const Config& config);
    /// These two never wait for the router.
    void set_reach(Reach reach);
    ReachStatus reach_status() const;

private:
    class Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace gomoku::server
