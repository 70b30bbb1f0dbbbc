#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "proto/messages.hpp"
#include "server/app/backups/backup_plan.hpp"
#include "server/app/public_url.hpp"
#include "server/core/limits.hpp"
#include "server/net/proxies/trusted_proxies.hpp"
#include "server/thinking/nats_settings.hpp"

namespace gomoku::server {

/// Whether the router is asked to let the internet in.
enum class Reach : std::uint8_t { Network, Internet };

struct Config {
    std::string host;                          ///< Empty: every address, IPv6 and IPv4.
    std::uint16_t port = proto::default_port;  ///< 0: any free port.
    std::filesystem::path data;                ///< Made if missing. One server at a time may use it.
    std::string database;  ///< A URL, which may hold a password. Empty: SQLite, in `data`.
    NatsSettings nats;
    std::filesystem::path certificate;  ///< With `key`; if empty the server makes its own.
    std::filesystem::path key;
    std::string name;           ///< What players see. Empty unless the owner chose one.
    bool discoverable = false;  ///< Whether to answer those who search their network.
    std::string metrics_host = "127.0.0.1";
    std::optional<std::uint16_t> metrics_port;  ///< Empty: no health or metrics pages.
    Reach reach = Reach::Network;
    std::optional<PublicUrl> public_url;
    TrustedProxies trusted_proxies;
    BackupPlan backups;
    bool logs_qr_codes = false;  ///< Not a setting. They are for a terminal.
    Limits limits;
};

std::optional<Reach> parse_reach(std::string_view text);

/// Sets what the TOML file names. Throws std::runtime_error with the line and the cause.
void read_config_file(const std::filesystem::path& file, Config& config);

/// Puts back the settings that a running server cannot change, and returns the keys of those that differed.
std::vector<std::string> keep_what_needs_a_restart(const Config& running, Config& wanted);

}  // namespace gomoku::server
