#include "client/storage/link.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "proto/text.hpp"

namespace gomoku::client {
namespace {

constexpr std::string_view link_scheme = "gomoku://";
constexpr std::size_t fingerprint_digits = 64;
constexpr std::size_t longest_host = 253;
constexpr std::size_t longest_code = 64;

bool made_of(std::string_view text, std::string_view extra) {
    return std::ranges::all_of(
        text, [&](char c) { return g_ascii_isalnum(c) || extra.find(c) != std::string_view::npos; });
}

/// A link is often pasted with the sentence or the quotes around it.
std::string_view after_scheme(std::string_view text) {
    const auto start = text.find(link_scheme);
    if (start == std::string_view::npos) return text;
    text.remove_prefix(start + link_scheme.size());
    text = text.substr(0, text.find_first_of(" <>\"')"));
    return text.substr(0, text.find_last_not_of(".,!") + 1);
}

/// People leave out the scheme, and put brackets where a URI has none or leave them out where it has.
/// Empty if the port is missing after its colon, which a URI allows.
std::string as_uri(std::string_view typed) {
    std::string lower = proto::clean_text(typed);
    std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
    const std::string_view text = after_scheme(lower);
    std::string address(text.substr(0, text.find_first_of("/?#")));
    const std::string rest(text.substr(address.size()));
    if (!address.starts_with('[')) {
        if (std::ranges::count(address, ':') > 1) address = "[" + address + "]";
    } else if (const auto end = address.find(']'); end < address.find(':')) {
        address.erase(end, 1).erase(0, 1);
    }
    // The zone of an IPv6 address is written as ip(8) shows it, with its % not escaped.
    if (const auto zone = address.find('%'); zone != std::string::npos) address.insert(zone + 1, "25");
    return address.ends_with(':') ? "" : std::string(link_scheme) + address + rest;
}

/// Reads fp= from a query or a fragment. False if it is damaged, which must not quietly become no check.
bool read_fingerprint(const char* parameters, Link& link) {
    if (parameters == nullptr) return true;
    const std::unique_ptr<char*, void (*)(char**)> parts(g_strsplit_set(parameters, "&#", -1), g_strfreev);
    for (char** part = parts.get(); *part != nullptr; ++part) {
        if (!std::string_view(*part).starts_with("fp=")) continue;
        link.fingerprint = *part + 3;
        if (link.fingerprint.size() != fingerprint_digits ||
            link.fingerprint.find_first_not_of("0123456789abcdef") != std::string::npos)
            return false;
    }
    return true;
}

}  // namespace

std::optional<Link> parse_link(std::string_view text) {
    const auto flags =
        static_cast<GUriFlags>(G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED | G_URI_FLAGS_NON_DNS);
    const std::unique_ptr<GUri, void (*)(GUri*)> uri(g_uri_parse(as_uri(text).c_str(), flags, nullptr),
                                                     g_uri_unref);
    if (!uri || g_uri_get_userinfo(uri.get()) != nullptr) return std::nullopt;

    Link link{.host = g_uri_get_host(uri.get())};
    const int port = g_uri_get_port(uri.get());
    // Only an IPv6 address has a %, before its zone. In a name it would stand for a space or the like.
    const bool plain_host = made_of(link.host, link.host.find(':') == std::string::npos ? ".-_" : ".-_:%");
    if (link.host.empty() || link.host.size() > longest_host || !plain_host || port == 0) return std::nullopt;
    if (port > 0) link.port = static_cast<std::uint16_t>(port);

    link.code = g_uri_get_path(uri.get());
    if (link.code.starts_with('/')) link.code.erase(0, 1);
    if (link.code.ends_with('/')) link.code.pop_back();
    if (link.code.size() > longest_code || !made_of(link.code, "-_")) return std::nullopt;
    std::ranges::transform(link.code, link.code.begin(), g_ascii_toupper);

    if (!read_fingerprint(g_uri_get_query(uri.get()), link) ||
        !read_fingerprint(g_uri_get_fragment(uri.get()), link))
        return std::nullopt;
    return link;
}

std::optional<std::string> path_in_url(std::string_view url) {
    if (!url.starts_with("file:///") && !url.starts_with("file://localhost/")) return std::nullopt;
    const std::string path(url.substr(url.find('/', std::string_view("file://").size())));
    const std::unique_ptr<char, void (*)(void*)> plain(g_uri_unescape_string(path.c_str(), nullptr), g_free);
    // A stray % shows that a script put file:// before a path without escaping it.
    return plain ? plain.get() : path;
}

std::string address_of(const Link& link) {
    const bool ipv6 = link.host.find(':') != std::string::npos;
    return (ipv6 ? "[" + link.host + "]" : link.host) + ":" + std::to_string(link.port);
}

std::string to_text(const Link& link) {
    std::string text = std::string(link_scheme) + address_of(link);
    if (!link.code.empty()) text += "/" + link.code;
    if (!link.fingerprint.empty()) text += "#fp=" + link.fingerprint;
    return text;
}

}  // namespace gomoku::client
