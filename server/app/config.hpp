#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "proto/messages.hpp"
#include "server/core/limits.hpp"

namespace gomoku::server {

struct Config {
    std::string host;                          ///< Empty: every address, IPv6 and IPv4.
    std::uint16_t port = proto::default_port;  ///< 0: any free port.
    std::filesystem::path data;                ///< Made if missing. One server at a time may use it.
    std::filesystem::path certificate;         ///< With `key`; if empty the server makes its own.
    std::filesystem::path key;
    std::string name;           ///< What players who search their network see.
    bool discoverable = false;  ///< Whether to answer those searches.
    std::string metrics_host = "127.0.0.1";
    std::optional<std::uint16_t> metrics_port;  ///< Empty: no health or metrics pages.
    Limits limits;
};

/// Sets what the TOML file names. Throws std::runtime_error with the line and the cause.
void read_config_file(const std::filesystem::path& file, Config& config);

}  // namespace gomoku::server
