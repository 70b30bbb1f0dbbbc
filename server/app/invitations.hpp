#pragma once

#include <optional>
#include <string>

#include "server/app/config.hpp"
#include "server/reach/reach_status.hpp"

namespace gomoku::server {

/// Works out the link that players are to be given, and logs it whenever it changes.
class Invitations {
public:
    /// What the link follows from, apart from the router and the server's password.
    struct Setting {
        std::string own_host;
        std::optional<std::string>
            certified_name;  ///< A browser accepts an issued certificate under no other.
        std::uint16_t port = 0;
        std::optional<std::string> fingerprint;
        std::optional<PublicUrl> public_url;
        bool has_proxies = false;
        bool logs_qr_codes = false;
    };

    /// Reads the certificate and this machine's interfaces.
    static Setting setting_for(const Config& config, std::uint16_t port,
                               std::optional<std::string> fingerprint);

    /// Returns the link if clients cannot work it out for themselves.
    std::optional<std::string> update(const Setting& setting, const ReachStatus& reach, bool is_private);

private:
    std::string logged_link_;
    ReachStatus logged_reach_;
};

}  // namespace gomoku::server
