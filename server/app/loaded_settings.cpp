#include "server/app/loaded_settings.hpp"

#include "proto/text.hpp"
#include "server/app/own_keys.hpp"

namespace gomoku::server {
namespace {

LoadedCertificate usable_certificate(const CertificateFiles& files) try {
    return load_certificate(files);
} catch (const std::runtime_error& error) {
    throw UnusableFile(error.what());
}

}  // namespace

LoadedSettings load_settings(const Config& config, std::uint16_t port) {
    const ServersCertificate certificate = certificate_for(config);
    LoadedSettings settings{.config = config,
                            .certificate = usable_certificate(certificate.files),
                            .link = Invitations::setting_for(config, port, certificate.fingerprint)};
    settings.config.backups.needs_own_certificate = config.certificate.empty();
    constexpr std::size_t most_name_bytes = 128;
    const std::string name = proto::clean_text(config.name.substr(0, most_name_bytes));
    // With none, a client has a better title than a general one: the address.
    if (!name.empty()) settings.name_in_welcome = name;
    settings.name_in_searches = settings.name_in_welcome.value_or("Gomoku server");
    // Last, so that a reload which fails leaves no new key that is not in force.
    settings.credentials = {certificate.fingerprint, host_key_for(config)};
    return settings;
}

}  // namespace gomoku::server
