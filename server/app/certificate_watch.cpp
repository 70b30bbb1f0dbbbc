#include "server/app/certificate_watch.hpp"

#include <fmt/chrono.h>
#include <spdlog/spdlog.h>

namespace gomoku::server {

void CertificateWatch::watch(Date expiry, Date now) {
    expiry_ = expiry;
    warned_.reset();
    look(now);
}

void CertificateWatch::look(Date now) {
    constexpr std::chrono::days notice{7};
    if (now + notice < expiry_) return;
    const bool has_expired = now >= expiry_;
    const bool has_just_expired = has_expired && warned_ && *warned_ < expiry_;
    if (warned_ && !has_just_expired && std::chrono::abs(now - *warned_) < std::chrono::days(1)) return;
    warned_ = now;
    spdlog::warn("the certificate {} {:%F %R} UTC; renew it, and send the server SIGHUP",
                 has_expired ? "expired at" : "expires at",
                 fmt::gmtime(std::chrono::floor<std::chrono::seconds>(expiry_).time_since_epoch().count()));
}

}  // namespace gomoku::server
