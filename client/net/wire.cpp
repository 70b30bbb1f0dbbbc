#include "client/net/wire.hpp"

#include <openssl/x509v3.h>

#include <array>
#include <boost/asio/write.hpp>
#include <tuple>
#include <utility>

namespace gomoku::client::net {

bool is_address(const std::string& host) {
    error_code error;
    asio::ip::make_address(host, error);
    return !error;
}

void Wire::connect(const asio::ip::tcp::endpoint& to, OnEnd on_end) {
    stream_.next_layer().async_connect(to, [this, on_end = std::move(on_end)](const error_code& error) {
        error_code ignored;
        std::ignore = stream_.next_layer().set_option(asio::ip::tcp::no_delay(true), ignored);
        on_end(error);
    });
}

bool Wire::start_tls(const std::string& host, OnEnd on_end) {
    SSL* ssl = stream_.native_handle();
    if (is_address(host)) {
        const std::string address = host.substr(0, host.find('%'));
        if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(ssl), address.c_str()) != 1) return false;
    } else {
        if (SSL_set1_host(ssl, host.c_str()) != 1) return false;
        SSL_set_tlsext_host_name(ssl, host.c_str());
    }
    secure_ = true;
    stream_.async_handshake(asio::ssl::stream_base::client, std::move(on_end));
    return true;
}

Certificate Wire::certificate() {
    const SSL* ssl = stream_.native_handle();
    X509* shown = SSL_get0_peer_certificate(ssl);
    std::array<unsigned char, 32> digest{};
    if (shown == nullptr || X509_digest(shown, EVP_sha256(), digest.data(), nullptr) != 1) return {"none"};
    Certificate certificate{.vouched_for = SSL_get_verify_result(ssl) == X509_V_OK,
                            .self_signed = X509_self_signed(shown, 1) == 1};
    constexpr std::string_view hex = "0123456789abcdef";
    for (const unsigned char byte : digest) certificate.fingerprint += {hex[byte >> 4], hex[byte & 15]};
    return certificate;
}

void Wire::read_some(asio::mutable_buffer into, OnBytes on_bytes) {
    secure_ ? stream_.async_read_some(into, std::move(on_bytes))
            : stream_.next_layer().async_read_some(into, std::move(on_bytes));
}

void Wire::write(std::string bytes, OnBytes on_bytes) {
    writing_ = std::move(bytes);
    const auto buffer = asio::buffer(std::as_const(writing_));
    secure_ ? asio::async_write(stream_, buffer, std::move(on_bytes))
            : asio::async_write(stream_.next_layer(), buffer, std::move(on_bytes));
}

void Wire::close() {
    error_code ignored;
    std::ignore = stream_.next_layer().close(ignored);
}

}  // namespace gomoku::client::net
