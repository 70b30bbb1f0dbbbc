#pragma once

#include <optional>
#include <string>

#include "server/app/config.hpp"
#include "server/net/certificate.hpp"
#include "server/store/data_folder.hpp"

/// The keys in a server's data folder. One that is missing is made, unless that would orphan another file.
/// One that is there is never replaced.
namespace gomoku::server {

struct ServersCertificate {
    CertificateFiles files;
    std::optional<std::string> fingerprint;  ///< Empty if it is a configured one.
};

std::string content_of(const std::filesystem::path& file);
/// The sum must be there.
bool host_key_matches_its_sum(const DataFiles& files);

/// Changes nothing. Throws std::runtime_error, naming the file, if one is damaged or lacks its partner.
void vet_own_keys(const Config& config);

/// Removes from a backup each key that is damaged, with its partner, and says whether any of them is in use.
bool drop_damaged_keys(const DataFiles& backup, bool uses_own_certificate);

/// These two make what is missing. The keys must have been vetted.
ServersCertificate certificate_for(const Config& config);
std::string host_key_for(const Config& config);

}  // namespace gomoku::server
