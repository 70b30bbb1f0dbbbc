#include "server/app/invitations.hpp"

#include <spdlog/spdlog.h>

#include "common/net/own_addresses.hpp"
#include "server/app/terminal_qr_code.hpp"
#include "server/net/certificate.hpp"

namespace gomoku::server {
namespace {

std::string fragment_for(const std::optional<std::string>& fingerprint) {
    return fingerprint ? "#fp=" + *fingerprint : "";
}

std::string direct_link(const Invitations::Setting& setting, const std::string& host, std::uint16_t port,
                        bool is_private) {
    const bool needs_brackets = host.find(':') != std::string::npos && !host.starts_with('[');
    return fmt::format("{}://{}:{}/{}", is_private || !setting.fingerprint ? "https" : "http",
                       needs_brackets ? "[" + host + "]" : host, port, fragment_for(setting.fingerprint));
}

/// Only a plain address with no proxy behind it is sure to lead to the server's own certificate.
std::string public_link(const Invitations::Setting& setting, const PublicUrl& url, bool is_private) {
    constexpr std::string_view plain = "http://";
    const bool is_direct = url.origin.starts_with(plain) && url.path.empty() && !setting.has_proxies;
    const std::string authority = url.origin.substr(plain.size());
    const bool names_port = !authority.ends_with(']') && authority.find(':') != std::string::npos;
    if (!is_direct || !names_port || url.fingerprint)
        return url.origin + url.path + "/" + fragment_for(url.fingerprint);
    // A private server's password may cross the network only under TLS, which the same port speaks.
    return (is_private ? "https://" + authority : url.origin) + "/" + fragment_for(setting.fingerprint);
}

std::string explanation_of(ReachProblem problem, std::uint16_t port) {
    const std::string by_hand = fmt::format("forward TCP port {} to this machine", port);
    switch (problem) {
        case ReachProblem::NoRouter:
            return "no router answers to UPnP or NAT-PMP; turn one of them on in the router, or " + by_hand;
        case ReachProblem::RouterRefuses:
            return "the router refuses to open a port; allow that in its settings, or " + by_hand;
        case ReachProblem::RouterOffline:
            return "the router has no public address; it is offline, or behind another router";
        case ReachProblem::RouterBehindRouter:
            return "the router is behind another router, yours or your provider's; if it is yours, put it in "
                   "bridge mode, or have both " +
                   by_hand;
        case ReachProblem::SharedAddress:
            return "your provider shares one address among its customers; ask it for one of your own";
        case ReachProblem::ListensOnLoopback:
            return "the server listens only on this machine; leave out --host";
        case ReachProblem::None: break;
    }
    return "";
}

void log_reach(const Invitations::Setting& setting, const ReachStatus& reach, bool is_private) {
    switch (reach.state) {
        case ReachStatus::State::Closed:
            return spdlog::info("the router is no longer asked to let the internet in");
        case ReachStatus::State::Asking: return spdlog::info("asking the router to let the internet in");
        case ReachStatus::State::Open:
            return spdlog::info("the internet reaches this server at {}:{}", reach.address, reach.port);
        case ReachStatus::State::Failed: break;
    }
    spdlog::warn("the internet cannot reach this server: {}", explanation_of(reach.problem, setting.port));
    if (reach.ipv6.empty()) return;
    spdlog::info("friends who have IPv6 can try {}, if the router's firewall lets them in",
                 direct_link(setting, reach.ipv6, setting.port, is_private));
}

}  // namespace

Invitations::Setting Invitations::setting_for(const Config& config, std::uint16_t port,
                                              std::optional<std::string> fingerprint) {
    return {.own_host = net::own_addresses(config.host).front().text,
            .certified_name = config.certificate.empty() ? std::nullopt : first_name_in(config.certificate),
            .port = port,
            .fingerprint = std::move(fingerprint),
            .public_url = config.public_url,
            .has_proxies = !config.trusted_proxies.empty(),
            .logs_qr_codes = config.logs_qr_codes};
}

std::optional<std::string> Invitations::update(const Setting& setting, const ReachStatus& reach,
                                               bool is_private) {
    if (std::exchange(logged_reach_, reach) != reach) log_reach(setting, reach, is_private);

    std::optional<std::string> outside;
    if (setting.public_url) {
        outside = public_link(setting, *setting.public_url, is_private);
    } else if (reach.state == ReachStatus::State::Open) {
        outside =
            direct_link(setting, setting.certified_name.value_or(reach.address), reach.port, is_private);
    } else if (reach.state == ReachStatus::State::Asking) {
        return std::nullopt;  // The host would hand out the wrong link.
    }
    const std::string inside =
        direct_link(setting, setting.certified_name.value_or(setting.own_host), setting.port, is_private);
    const std::string link = outside.value_or(inside);
    if (std::exchange(logged_link_, link) == link) return outside;
    // Not every router lets those inside use its outside address.
    if (!setting.public_url && link != inside) spdlog::info("on this network, use {}", inside);
    spdlog::info("invite players with {}{}", link, setting.logs_qr_codes ? terminal_qr_code(link) : "");
    return outside;
}

}  // namespace gomoku::server
