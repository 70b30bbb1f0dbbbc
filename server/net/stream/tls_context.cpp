#include "server/net/stream/tls_context.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <stdexcept>
#include <system_error>

namespace gomoku::server {
namespace {

/// The server's own certificate outlasts what the clock can hold.
std::chrono::system_clock::time_point expiry_of(const X509* certificate) {
    using Calendar = std::chrono::system_clock;
    std::tm end{};
    ASN1_TIME_to_tm(X509_get0_notAfter(certificate), &end);
    return Calendar::from_time_t(std::min(timegm(&end), Calendar::to_time_t(Calendar::time_point::max())));
}

void apply_tls_settings(SSL_CTX* tls) {
    SSL_CTX_set_min_proto_version(tls, TLS1_2_VERSION);
    // An idle connection holds no buffers, and a write that blocked may be tried again from another buffer.
    SSL_CTX_set_mode(
        tls, SSL_MODE_RELEASE_BUFFERS | SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
    // One system call reads a record, where its header and its body would take one each.
    SSL_CTX_set_read_ahead(tls, 1);
    // Connections last long, so resuming sessions would save little.
    SSL_CTX_set_session_cache_mode(tls, SSL_SESS_CACHE_OFF);
    SSL_CTX_set_num_tickets(tls, 0);
    SSL_CTX_set_options(tls, SSL_OP_NO_TICKET | SSL_OP_NO_RENEGOTIATION);
    // The other groups would let any peer spend five times as long of the network thread on a handshake.
    SSL_CTX_set1_groups_list(tls, "X25519:P-256");
    // The cheapest cipher comes first, unless the peer shows that it has no AES in hardware.
    SSL_CTX_set_ciphersuites(tls,
                             "TLS_AES_128_GCM_SHA256:TLS_AES_256_GCM_SHA384:TLS_CHACHA20_POLY1305_SHA256");
    SSL_CTX_set_options(tls, SSL_OP_CIPHER_SERVER_PREFERENCE | SSL_OP_PRIORITIZE_CHACHA);
    // Fail on a key that is encrypted, where OpenSSL would wait for a password on the terminal.
    SSL_CTX_set_default_passwd_cb(
        tls, [](char* /*out*/, int /*size*/, int /*flag*/, void* /*data*/) { return 0; });
}

}  // namespace

TlsContext::TlsContext(const CertificateFiles& files)
    : context_(SSL_CTX_new(TLS_server_method()), SSL_CTX_free) {
    SSL_CTX* tls = context_.get();
    if (tls == nullptr) throw std::runtime_error("OpenSSL could not be set up");
    apply_tls_settings(tls);
    for (const std::filesystem::path& file : {files.chain, files.key}) {
        if (::access(file.c_str(), R_OK) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot read " + file.string());
    }
    // In this order, a key that is another certificate's is told from one that is no key.
    if (SSL_CTX_use_PrivateKey_file(tls, files.key.c_str(), SSL_FILETYPE_PEM) != 1)
        throw std::runtime_error("cannot read an unencrypted PEM key from " + files.key.string());
    if (SSL_CTX_use_certificate_chain_file(tls, files.chain.c_str()) != 1)
        throw std::runtime_error("cannot read a PEM certificate from " + files.chain.string());
    if (SSL_CTX_check_private_key(tls) != 1) {
        throw std::runtime_error(fmt::format("{} is not the key of the first certificate in {}",
                                             files.key.string(), files.chain.string()));
    }
}

std::chrono::system_clock::time_point TlsContext::expiry() const {
    return expiry_of(SSL_CTX_get0_certificate(context_.get()));
}

TlsSession TlsContext::new_session(SocketBio& socket) const {
    TlsSession session(SSL_new(context_.get()), SSL_free);
    BIO* bio = session ? socket.make() : nullptr;
    if (bio == nullptr) return {nullptr, SSL_free};
    SSL_set_bio(session.get(), bio, bio);
    SSL_set_accept_state(session.get());
    return session;
}

}  // namespace gomoku::server
