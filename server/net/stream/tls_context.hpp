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
    /// Sessions that have begun keep the one they have. Returns when it expires. Throws std::runtime_error
    /// with the cause, having changed nothing.
    std::chrono::system_clock::time_point use_certificate(const CertificateFiles& files);
    /// A session that awaits a handshake on this socket. Null if memory is short.
    TlsSession new_session(SocketBio& socket) const;

private:
    std::unique_ptr<SSL_CTX, decltype(&SSL_CTX_free)> context_{nullptr, SSL_CTX_free};
};

}  // namespace gomoku::server
