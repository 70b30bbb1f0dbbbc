#pragma once

#include <openssl/bio.h>

namespace gomoku::server {

class PolledSocket;

/// How OpenSSL reaches a socket that does not block. Its own way raises SIGPIPE, and takes a longer path
/// through the kernel.
struct SocketBio {
    /// A new BIO that works on this, which must outlive it. Null if memory is short.
    BIO* make();

    PolledSocket& socket;
    /// Each read clears this, and the owner sets it again. Otherwise one call to OpenSSL would go on for as
    /// long as a peer sent records without data, and nobody else would be served.
    bool may_read = false;
};

}  // namespace gomoku::server
