#pragma once

#include "server/app/config.hpp"
#include "server/app/invitations.hpp"
#include "server/core/hub.hpp"
#include "server/net/network.hpp"

namespace gomoku::server {

/// The settings with all the files that they name, so that the network's thread takes them without failing or
/// waiting for the disk.
struct LoadedSettings {
    Config config;
    LoadedCertificate certificate;
    Credentials credentials;
    Invitations::Setting link;
    std::optional<std::string> name_in_welcome;
    std::string name_in_searches;
};

/// Makes the keys that are missing, which must have been vetted. Throws std::runtime_error with the cause.
LoadedSettings load_settings(const Config& config, std::uint16_t port);

}  // namespace gomoku::server
