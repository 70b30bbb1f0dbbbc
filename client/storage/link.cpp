#include "client/storage/link.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "proto/text.hpp"

namespace gomoku::client {
namespace {

struct Scheme {
    std::string_view prefix;
    std::uint16_t port;
    std::string_view before_code;
};

constexpr Scheme own_scheme{"gomoku://", proto::default_port, "/"};
constexpr Scheme http_scheme{"http://", 80, "/r/"};
constexpr Scheme https_scheme{"https://", 443, "/r/"};

/// A link as it was written, in lower case.
struct Written {
    const Scheme* scheme;
    std::string rest;
};

constexpr std::size_t fingerprint_digits = 64;
constexpr std::size_t longest_host = 253;
constexpr std::size_t longest_code = 64;

bool made_of(std::string_view text, std::string_view extra) {
    return std::ranges::all_of(
        text, [&](char c) { return g_ascii_isalnum(c) || extra.find(c) != std::string_view::npos; });
}

std::string cleaned(std::string_view typed) {
    std::string text(typed);
    std::ranges::replace(text, '\n', ' ');
    text = proto::clean_text(text);
    std::ranges::transform(text, text.begin(), g_ascii_tolower);
    return text;
}

/// A link is often pasted with the sentence or the quotes around it, and that may name a web site too.
std::optional<Written> find_link(std::string_view text) {
    std::optional<Written> first;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" <>\"')"));
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        for (const Scheme* scheme : {&own_scheme, &http_scheme, &https_scheme}) {
            const auto start = word.find(scheme->prefix);
            if (start == std::string_view::npos) continue;
            std::string rest(word.substr(start + scheme->prefix.size()));
            rest.erase(rest.find_last_not_of(".,!") + 1);
            if (scheme == &own_scheme || rest.find("/r/") != std::string::npos ||
                rest.find("#fp=") != std::string::npos)
                return Written{scheme, rest};
            if (!first) first = {scheme, rest};
        }
    }
    return first;
}

/// People put brackets where a URI has none, or leave them out where it has. Empty if the port is missing
/// after its colon, which a URI allows.
std::string as_uri(const Written& written) {
    const std::string_view text = written.rest;
    std::string address(text.substr(0, text.find_first_of("/?#")));
    const std::string rest(text.substr(address.size()));
    if (!address.starts_with('[')) {
        if (std::ranges::count(address, ':') > 1) address = "[" + address + "]";
    } else if (const auto end = address.find(']'); end < address.find(':')) {
        address.erase(end, 1).erase(0, 1);
    }
    // The zone of an IPv6 address is written as ip(8) shows it, with its % not escaped.
    if (const auto zone = address.find('%'); zone != std::string::npos) address.insert(zone + 1, "25");
    return address.ends_with(':') ? "" : std::string(written.scheme->prefix) + address + rest;
}

/// Reads fp= from a query or a fragment. False if it is damaged, which must not quietly become no check.
bool read_fingerprint(const char* parameters, Link& link) {
    if (parameters == nullptr) return true;
    const std::unique_ptr<char*, void (*)(char**)> parts(g_strsplit_set(parameters, "&#", -1), g_strfreev);
    for (char** part = parts.get(); *part != nullptr; ++part) {
        if (!std::string_view(*part).starts_with("fp=")) continue;
        link.fingerprint = *part + 3;
        if (!is_fingerprint(link.fingerprint)) return false;
    }
    return true;
}

}  // namespace

std::optional<Link> parse_link(std::string_view text) {
    const std::string lower = cleaned(text);
    const Written written = find_link(lower).value_or(Written{&own_scheme, lower});
    const auto flags =
        static_cast<GUriFlags>(G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED | G_URI_FLAGS_NON_DNS);
    const std::unique_ptr<GUri, void (*)(GUri*)> uri(g_uri_parse(as_uri(written).c_str(), flags, nullptr),
                                                     g_uri_unref);
    if (!uri || g_uri_get_userinfo(uri.get()) != nullptr) return std::nullopt;

    Link link{.host = g_uri_get_host(uri.get())};
    const int port = g_uri_get_port(uri.get());
    // Only an IPv6 address has a %, before its zone. In a name it would stand for a space or the like.
    const bool plain_host = made_of(link.host, link.host.find(':') == std::string::npos ? ".-_" : ".-_:%");
    if (link.host.empty() || link.host.size() > longest_host || !plain_host || port == 0) return std::nullopt;
    link.port = port > 0 ? static_cast<std::uint16_t>(port) : written.scheme->port;

    if (const std::string_view path = g_uri_get_path(uri.get()); path.size() > 1) {
        if (!path.starts_with(written.scheme->before_code)) return std::nullopt;
        link.code = path.substr(written.scheme->before_code.size());
    }
    if (link.code.ends_with('/')) link.code.pop_back();
    if (link.code.size() > longest_code || !made_of(link.code, "-_")) return std::nullopt;
    std::ranges::transform(link.code, link.code.begin(), g_ascii_toupper);

    if (!read_fingerprint(g_uri_get_query(uri.get()), link) ||
        !read_fingerprint(g_uri_get_fragment(uri.get()), link))
        return std::nullopt;
    return link;
}

std::optional<std::string> invitation_in(std::string_view text) {
    const std::string lower = cleaned(text);
    const auto written = find_link(lower);
    if (!written) return std::nullopt;
    const std::string found = std::string(written->scheme->prefix) + written->rest;
    const auto link = parse_link(found);
    if (!link) return std::nullopt;
    // Other sites have addresses with /r/ too, but no room's code is a word in lower case.
    const bool names_a_room = !link->code.empty() && text.find(link->code) != std::string_view::npos;
    const bool is_site = written->scheme != &own_scheme && link->port == written->scheme->port &&
                         link->fingerprint.empty() && !names_a_room;
    return is_site && found != lower ? std::nullopt : std::optional(found);
}

bool is_fingerprint(std::string_view text) {
    return text.size() == fingerprint_digits &&
           text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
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

std::string browser_link(const Link& link, bool https) {
    const Scheme& scheme = https ? https_scheme : http_scheme;
    std::string text = std::string(scheme.prefix) + address_of(link);
    text += link.code.empty() ? "/" : std::string(scheme.before_code) + link.code;
    if (!link.fingerprint.empty()) text += "#fp=" + link.fingerprint;
    return text;
}

}  // namespace gomoku::client
