#include "client/net/trust.hpp"

namespace gomoku::client::net {

std::optional<Failure> distrust(const Certificate& certificate, const Target& target) {
    if (!target.required_fingerprint.empty()) {
        if (certificate.fingerprint == target.required_fingerprint) return std::nullopt;
        return Failure::ChangedCertificate;
    }
    if (certificate.vouched_for || certificate.fingerprint == target.known_certificate) return std::nullopt;
    if (!certificate.self_signed) return Failure::BadCertificate;
    if (target.known_certificate.empty()) return std::nullopt;
    return Failure::ChangedCertificate;
}

}  // namespace gomoku::client::net
