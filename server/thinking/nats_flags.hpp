#pragma once

#include <CLI/CLI.hpp>

#include "server/thinking/nats_settings.hpp"

/// What the server's command line and the thinker's have in common.
namespace gomoku::server {

inline void declare_nats_flags(CLI::App& app, NatsSettings& nats, const std::string& purpose) {
    app.add_option("--nats", nats.url, purpose)->type_name("URL")->envname("GOMOKU_NATS");
    const auto file = [&](const char* name, std::filesystem::path& path, const char* help) {
        app.add_option(name, path, help)->type_name("FILE");
    };
    file("--nats-ca", nats.authorities, "Use TLS to NATS, and trust these authorities too");
    file("--nats-certificate", nats.certificate, "Show NATS this certificate");
    file("--nats-key", nats.key, "The key of that certificate");
    file("--nats-credentials", nats.credentials, "Log in to NATS with this .creds file");
}

/// False once it has printed the help or the version. Throws std::runtime_error with the cause.
inline bool parse_command_line(CLI::App& app, int argc, char** argv) try {
    app.parse(argc, argv);
    return true;
} catch (const CLI::Success& success) {
    app.exit(success);
    return false;
} catch (const CLI::ExtrasError&) {
    // Its own words would quote all that is left over, which may be a password.
    const std::string first = app.remaining().front();
    throw std::runtime_error(
        (first.starts_with('-') ? first.substr(0, first.find('=')) : "an argument without a flag") +
        " was not expected; see --help");
} catch (const CLI::ParseError& error) {
    const std::string why = error.what();
    const std::size_t url = why.find("://");
    throw std::runtime_error(url == std::string::npos ? why : why.substr(0, url) + "://...");
}

}  // namespace gomoku::server
