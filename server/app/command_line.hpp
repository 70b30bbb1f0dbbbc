#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "server/app/config.hpp"

namespace gomoku::server {

struct Flags {
    std::optional<std::string> host;
    std::optional<std::uint16_t> port;
    std::optional<std::uint16_t> metrics_port;
    std::optional<std::string> data;
    std::optional<std::string> database;
    NatsSettings nats;
    std::optional<std::string> config;
    std::optional<std::string> reach;
    std::optional<std::string> public_url;
    std::optional<std::string> trusted_proxies;
    std::optional<std::string> backup;
    std::optional<std::string> restore;
    bool trusted = false;
    bool check = false;
    bool move_to_database = false;
    bool verbose = false;
};

/// Empty once it has printed the help or the version. Throws std::runtime_error with the cause.
std::optional<Flags> parse_flags(int argc, char** argv);

/// The program's defaults, then the config file as it is now, then the flags. Throws std::runtime_error.
/// The usual file is noted in the flags once it is found, so that to lose it later is an error and no reset.
Config config_from(Flags& flags);

}  // namespace gomoku::server
