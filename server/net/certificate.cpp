#include "server/net/certificate.hpp"

#include <fmt/format.h>
#include <openssl/ec.h>
#include <openssl/evp.h>
#include <openssl/pem.h>
#include <openssl/x509.h>

#include <array>
#include <memory>
#include <stdexcept>

namespace gomoku::server {
namespace {

template <class T, class Free>
auto owned(T* object, Free free) {
    return std::unique_ptr<T, Free>(object, free);
}

void require_openssl(bool succeeded) {
    if (!succeeded) throw std::runtime_error("OpenSSL could not make a certificate");
}

template <class WriteTo>
std::string pem_text(WriteTo write_to) {
    const auto memory = owned(BIO_new(BIO_s_mem()), BIO_free);
    require_openssl(memory && write_to(memory.get()) == 1);
    char* text = nullptr;
    const long length = BIO_get_mem_data(memory.get(), &text);
    return {text, static_cast<std::size_t>(length)};
}

}  // namespace

PemPair make_self_signed_certificate() {
    const auto key = owned(EVP_PKEY_Q_keygen(nullptr, nullptr, "EC", "P-256"), EVP_PKEY_free);
    const auto certificate = owned(X509_new(), X509_free);
    require_openssl(key && certificate);
    X509* x509 = certificate.get();
    X509_NAME* name = X509_get_subject_name(x509);
    const auto* common_name = reinterpret_cast<const unsigned char*>("Gomoku server");
    require_openssl(X509_set_version(x509, X509_VERSION_3) == 1 &&
                    ASN1_INTEGER_set(X509_get_serialNumber(x509), 1) == 1 &&
                    ASN1_TIME_set_string_X509(X509_getm_notBefore(x509), "20000101000000Z") == 1 &&
                    ASN1_TIME_set_string_X509(X509_getm_notAfter(x509), "99991231235959Z") == 1 &&
                    X509_NAME_add_entry_by_txt(name, "CN", MBSTRING_ASC, common_name, -1, -1, 0) == 1 &&
                    X509_set_issuer_name(x509, name) == 1 && X509_set_pubkey(x509, key.get()) == 1 &&
                    X509_sign(x509, key.get(), EVP_sha256()) > 0);
    return {pem_text([&](BIO* out) { return PEM_write_bio_X509(out, x509); }), pem_text([&](BIO* out) {
                return PEM_write_bio_PrivateKey(out, key.get(), nullptr, nullptr, 0, nullptr, nullptr);
            })};
}

std::string fingerprint_of(const std::filesystem::path& certificate) {
    const auto file = owned(BIO_new_file(certificate.c_str(), "r"), BIO_free);
    const auto x509 =
        owned(file ? PEM_read_bio_X509(file.get(), nullptr, nullptr, nullptr) : nullptr, X509_free);
    std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
    if (!x509 || X509_digest(x509.get(), EVP_sha256(), digest.data(), nullptr) != 1) {
        throw std::runtime_error("cannot read a certificate from " + certificate.string());
    }
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

}  // namespace gomoku::server
