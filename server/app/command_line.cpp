#include "server/app/command_line.hpp"

#include <unistd.h>

#include <cstdlib>
#include <sstream>

#include "server/thinking/nats_flags.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

void declare_flags(CLI::App& app, Flags& flags) {
    const auto option = [&](const char* name, const char* type, auto& value, const char* help) {
        return app.add_option(name, value, help)->type_name(type);
    };
    // The image and the service give flags of their own, which a host's must be able to replace.
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.set_version_flag("--version", "gomoku-server " GOMOKU_VERSION);
    option("--host", "ADDR", flags.host, "Listen on this address (default: all, IPv6 and IPv4)");
    option("--port", "N", flags.port, "Listen on this port; 0 takes a free one (default: 15150)");
    option("--data", "DIR", flags.data, "Keep games here (default: ~/.local/share/gomoku/server)");
    option("--database", "URL", flags.database,
           "Keep games in this PostgreSQL, where another server may stand by")
        ->envname("GOMOKU_DATABASE");
    declare_nats_flags(app, flags.nats, "Hand the computer's searches to the thinkers at this NATS");
    option("--config", "FILE", flags.config, "Read this TOML file (default: ~/.config/gomoku/server.toml)");
    option("--reach", "WHO", flags.reach, "\"internet\" asks the router to open the port (default: network)");
    option("--public-url", "URL", flags.public_url, "The address that invitations carry");
    option("--trusted-proxies", "A,B", flags.trusted_proxies,
           "Believe these addresses or networks about who is connecting")
        ->multi_option_policy(CLI::MultiOptionPolicy::Join)
        ->delimiter(',');
    option("--metrics-port", "N", flags.metrics_port, "Serve /health and /metrics on this loopback port");
    app.add_flag("--trusted", flags.trusted,
                 "Lift the per-address limits, and the rates but for wrong passwords");
    app.add_flag("--verbose", flags.verbose, "Log each connection's address too");
    auto* backup = option("--backup", "DIR", flags.backup, "Copy the data to this new folder, and exit");
    auto* restore = option("--restore", "DIR", flags.restore,
                           "Replace the data with this backup, keeping the old, and exit");
    restore->excludes(backup);
    auto* check = app.add_flag("--check", flags.check, "Name all that is damaged in the data, and exit");
    check->excludes(backup, restore);
    app.add_flag("--move-to-database", flags.move_to_database,
                 "Copy the data into --database, check it, and exit")
        ->excludes(backup, restore, check);
}

std::optional<fs::path> xdg_folder(const char* variable, const char* below_home) {
    if (const char* set = std::getenv(variable); set != nullptr && *set == '/')
        return fs::path(set) / "gomoku";
    if (const char* home = std::getenv("HOME")) return fs::path(home) / below_home / "gomoku";
    return std::nullopt;
}

TrustedProxies proxies_in(const std::string& list) {
    TrustedProxies proxies;
    std::istringstream entries(list);
    for (std::string entry; std::getline(entries >> std::ws, entry, ',');) {
        if (!proxies.add(entry))
            throw std::runtime_error(
                "--trusted-proxies must be addresses and networks, such as 127.0.0.1,10.0.0.0/8");
    }
    return proxies;
}

/// An empty value is what a script passes for a variable that is not set, and changes nothing.
bool is_given(const std::optional<std::string>& flag) {
    return flag && !flag->empty();
}

void apply_nats_flags(const NatsSettings& flags, NatsSettings& nats) {
    if (!flags.url.empty()) nats.url = flags.url;
    for (const auto file : {&NatsSettings::authorities, &NatsSettings::certificate, &NatsSettings::key,
                            &NatsSettings::credentials}) {
        if (!(flags.*file).empty()) nats.*file = flags.*file;
    }
}

void apply_flags(const Flags& flags, Config& config) {
    config.host = flags.host.value_or(config.host);
    config.port = flags.port.value_or(config.port);
    if (flags.metrics_port) config.metrics_port = flags.metrics_port;
    if (flags.data) config.data = *flags.data;
    if (is_given(flags.database)) config.database = *flags.database;
    apply_nats_flags(flags.nats, config.nats);
    if (flags.trusted) config.limits.trusted = true;
    if (flags.reach) {
        const auto reach = parse_reach(*flags.reach);
        if (!reach) throw std::runtime_error("--reach must be network or internet");
        config.reach = *reach;
    }
    if (is_given(flags.public_url)) {
        config.public_url = parse_public_url(*flags.public_url);
        if (!config.public_url)
            throw std::runtime_error(std::string("--public-url must be ") + public_url_rule);
    }
    if (is_given(flags.trusted_proxies)) config.trusted_proxies = proxies_in(*flags.trusted_proxies);
}

}  // namespace

std::optional<Flags> parse_flags(int argc, char** argv) {
    CLI::App app("Hosts games of five in a row.", "gomoku-server");
    Flags flags;
    declare_flags(app, flags);
    if (!parse_command_line(app, argc, argv)) return std::nullopt;
    return flags;
}

Config config_from(Flags& flags) {
    Config config{.discoverable = true,
                  .backups = {.every = std::chrono::hours(24)},
                  .logs_qr_codes = isatty(STDERR_FILENO) != 0};
    if (const auto folder = xdg_folder("XDG_DATA_HOME", ".local/share")) config.data = *folder / "server";
    std::error_code unreadable;
    if (const auto folder = xdg_folder("XDG_CONFIG_HOME", ".config");
        !flags.config && folder && fs::exists(*folder / "server.toml", unreadable)) {
        flags.config = (*folder / "server.toml").string();
    }
    if (flags.config) read_config_file(*flags.config, config);
    apply_flags(flags, config);
    if (config.data.empty()) throw std::runtime_error("name a folder for the games with --data");
    return config;
}

}  // namespace gomoku::server
