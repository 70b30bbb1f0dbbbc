#pragma once

#include <optional>

#include "server/core/types.hpp"

namespace gomoku::server {

/// Warns in the log of a certificate that has expired or soon will: at once, and then once a day.
class CertificateWatch {
public:
    void watch(Date expiry, Date now);
    void look(Date now);
    Date expiry() const { return expiry_; }

private:
    Date expiry_ = Date::max();
    std::optional<Date> warned_;
};

}  // namespace gomoku::server
