#pragma once

#include <filesystem>
#include <string>

namespace gomoku::server {

struct NatsSettings {
    std::string url;  ///< It may hold a password or a token. Empty: no thinkers.
    std::filesystem::path authorities;
    std::filesystem::path certificate;
    std::filesystem::path key;
    std::filesystem::path credentials;

    bool operator==(const NatsSettings&) const = default;
};

}  // namespace gomoku::server
