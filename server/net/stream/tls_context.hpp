#pragma once

#include <openssl/ssl.h>

#include <chrono>
#include <memory>

#include "server/net/certificate.hpp"
#include "server/net/stream/socket_bio.hpp"

namespace gomoku::server {

using TlsSession = std::unique_ptr<SSL, decltype(&SSL_free)>;

/// The server's side of TLS: its certificate, and the settings that keep a connection cheap.
class TlsContext {
public:
    TlsContext() = default;
    /// Throws std::runtime_error with the cause. A session outlasts the context that made it.
    explicit TlsContext(const CertificateFiles& files);

    std::chrono::system_clock::time_point expiry() const;
    /// A session that awaits a handshake on this socket. Null if memory is short.
    TlsSession new_session(SocketBio& socket) const;

private:
    std::shared_ptr<SSL_CTX> context_;
};

}  // namespace gomoku::server
