#include "server/app/loaded_settings.hpp"

#include "server/app/own_keys.hpp"

namespace gomoku::server {

LoadedSettings load_settings(const Config& config, std::uint16_t port) {
    std::string host_key = host_key_for(config);
    const ServersCertificate certificate = certificate_for(config);
    return {.config = config,
            .certificate = load_certificate(certificate.files),
            .credentials = {certificate.fingerprint, std::move(host_key)},
            .link = Invitations::setting_for(config, port, certificate.fingerprint)};
}

}  // namespace gomoku::server
