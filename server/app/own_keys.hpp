#pragma once

#include <optional>
#include <string>

#include "server/app/config.hpp"
#include "server/net/certificate.hpp"

/// The keys in a server's data folder. One that is missing is made, unless that would orphan another file.
/// One that is there is never replaced.
namespace gomoku::server {

struct OwnKeys {
    CertificateFiles certificate;
    std::optional<std::string> fingerprint;  ///< Empty if the certificate is a configured one.
    std::string host_key;
};

/// Changes nothing. Throws std::runtime_error, naming the file, if one is damaged or lacks its partner.
void vet_own_keys(const Config& config);

/// Makes those that are missing. They must have been vetted.
OwnKeys complete_own_keys(const Config& config);

}  // namespace gomoku::server
