#include <openssl/pem.h>
#include <openssl/x509v3.h>

#include <optional>

#include "server/app/server.hpp"
#include "tests/client/net/peers.hpp"
#include "tests/support/scratch_folder.hpp"

namespace gomoku::client::net {
namespace {

struct Issued {
    std::shared_ptr<EVP_PKEY> key{EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free};
    std::shared_ptr<X509> certificate{X509_new(), X509_free};
};

/// A certificate for `names`, or with no issuer an authority's own, written to STEM.crt and STEM.key.
Issued issue(const std::string& stem, const Issued* issuer, const char* names = "", long days = 1) {
    const Issued made;
    X509* x509 = made.certificate.get();
    X509_set_version(x509, X509_VERSION_3);
    X509_gmtime_adj(X509_getm_notBefore(x509), -10L * 86400);
    X509_gmtime_adj(X509_getm_notAfter(x509), days * 86400);
    X509_set_pubkey(x509, made.key.get());
    const auto* subject = reinterpret_cast<const unsigned char*>(issuer != nullptr ? "server" : "authority");
    X509_NAME_add_entry_by_txt(X509_get_subject_name(x509), "CN", MBSTRING_ASC, subject, -1, -1, 0);
    const Issued& signer = issuer != nullptr ? *issuer : made;
    X509_set_issuer_name(x509, X509_get_subject_name(signer.certificate.get()));
    X509_EXTENSION* extension = issuer != nullptr
                                    ? X509V3_EXT_conf_nid(nullptr, nullptr, NID_subject_alt_name, names)
                                    : X509V3_EXT_conf_nid(nullptr, nullptr, NID_basic_constraints, "CA:TRUE");
    X509_add_ext(x509, extension, -1);
    X509_EXTENSION_free(extension);
    X509_sign(x509, signer.key.get(), EVP_sha256());
    const auto file = [&](const char* end) {
        return std::shared_ptr<BIO>(BIO_new_file((stem + end).c_str(), "w"), BIO_free);
    };
    PEM_write_bio_X509(file(".crt").get(), x509);
    PEM_write_bio_PrivateKey(file(".key").get(), made.key.get(), nullptr, nullptr, 0, nullptr, nullptr);
    return made;
}

class TlsTest : public ::testing::Test {
protected:
    void serve(server::Config config) {
        server.reset();
        config.host = "127.0.0.1";
        config.port = target.port;
        config.data = folder / ("data" + std::to_string(++servers));
        target.port = server.emplace(config).port();
    }
    void serve_issued(const char* names, long days = 1) {
        issue(folder / "server", &authority, names, days);
        serve({.certificate = folder / "server.crt", .key = folder / "server.key"});
    }

    testing::ScratchFolder folder;
    Issued authority = issue(folder / "authority", nullptr);
    Target target{.host = "localhost", .tls_on_loopback = true, .authorities_file = folder / "authority.crt"};
    std::optional<server::Server> server;
    int servers = 0;
};

TEST_F(TlsTest, PinsOnFirstUseAndStopsAtAChangeEvenWhileReconnecting) {
    serve({});
    Watched link(target);
    target.known_certificate = link.next<Up>().certificate;
    EXPECT_EQ(target.known_certificate, server->fingerprint());
    link.send("{\"type\":\"ping\"}\n");
    link.next<Line>();

    serve({});
    Down down = link.next<Down>();
    while (down.retrying) down = link.next<Down>();
    EXPECT_EQ(down.why, Failure::ChangedCertificate);
    EXPECT_EQ(down.fingerprint, server->fingerprint());
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::ChangedCertificate);
}

TEST_F(TlsTest, ALinksFingerprintWinsBothWays) {
    serve({});
    target.known_certificate = std::string(64, '0');
    target.required_fingerprint = *server->fingerprint();
    EXPECT_EQ(Watched(target).next<Up>().certificate, server->fingerprint());
    std::swap(target.known_certificate, target.required_fingerprint);
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::ChangedCertificate);
}

TEST_F(TlsTest, ARenewalRaisesNoWarningButASelfMadeSuccessorDoes) {
    for (int renewal = 0; renewal < 2; ++renewal) {
        serve_issued("DNS:localhost");
        target.known_certificate = Watched(target).next<Up>().certificate;
        EXPECT_EQ(target.known_certificate, by_authority);
    }
    serve({});
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::ChangedCertificate);
}

TEST_F(TlsTest, AnIssuedCertificateMustNameTheHostAndBeInDate) {
    serve_issued("IP:127.0.0.1");
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::BadCertificate);
    target.host = "127.0.0.1";
    EXPECT_EQ(Watched(target).next<Up>().certificate, by_authority);
    serve_issued("IP:127.0.0.1", -1);
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::BadCertificate);
}

TEST_F(TlsTest, NeverFallsBackToPlain) {
    Puppet plain;
    target.port = plain.port;
    Watched link(target);
    plain.accept_link();
    plain.say("{\"type\":\"error\",\"code\":\"bad_request\"}\n");
    const Down down = link.next<Down>();
    EXPECT_EQ(down.why, Failure::NoTls);
    EXPECT_FALSE(down.retrying);
}

TEST_F(TlsTest, ACertificateThatIsExpectedIsCheckedOnLoopbackToo) {
    serve({});
    target.tls_on_loopback = false;
    EXPECT_EQ(Watched(target).next<Up>().certificate, "");
    target.required_fingerprint = std::string(64, '0');
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::ChangedCertificate);
    std::swap(target.known_certificate, target.required_fingerprint);
    EXPECT_EQ(Watched(target).next<Down>().why, Failure::ChangedCertificate);
}

}  // namespace
}  // namespace gomoku::client::net
