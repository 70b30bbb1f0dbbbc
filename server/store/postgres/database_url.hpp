#pragma once

#include <string>

namespace gomoku::server {

/// A postgresql:// URL, as libpq reads it. Only a connection may see all of it, since it may hold a password.
class DatabaseUrl {
public:
    /// Throws std::runtime_error, which repeats no part of the text.
    explicit DatabaseUrl(std::string text);

    const std::string& with_password() const { return text_; }
    /// The host, the port and the database, for the log.
    const std::string& place() const { return place_; }

private:
    std::string text_;
    std::string place_;
};

}  // namespace gomoku::server
