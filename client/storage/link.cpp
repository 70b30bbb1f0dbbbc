#include "client/storage/link.hpp"

#include <glib.h>

#include <algorithm>
#include <memory>

#include "proto/text.hpp"

namespace gomoku::client {
namespace {

struct Spelling {
    Scheme scheme;
    std::string_view prefix;
    std::uint16_t port;
};

constexpr Spelling own_spelling{Scheme::Gomoku, "gomoku://", proto::default_port};
constexpr Spelling http_spelling{Scheme::Http, "http://", 80};
constexpr Spelling https_spelling{Scheme::Https, "https://", 443};

/// A link as it was written, without its scheme.
struct Written {
    const Spelling* spelling;
    std::string rest;

    std::string address() const { return rest.substr(0, rest.find_first_of("/?#")); }
};

constexpr std::size_t fingerprint_digits = 64;
constexpr std::size_t longest_host = 253;
constexpr std::size_t longest_code = 64;
constexpr std::size_t longest_path = 200;

bool made_of(std::string_view text, std::string_view extra) {
    return std::ranges::all_of(
        text, [&](char c) { return g_ascii_isalnum(c) || extra.find(c) != std::string_view::npos; });
}

std::string in_lower_case(std::string_view text) {
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), g_ascii_tolower);
    return lower;
}

std::string cleaned(std::string_view typed) {
    std::string text(typed);
    std::ranges::replace(text, '\n', ' ');
    return proto::clean_text(text);
}

/// A link is often pasted with the sentence or the quotes around it, and that may name a web site too.
std::optional<Written> find_link(std::string_view text) {
    std::optional<Written> first;
    while (!text.empty()) {
        const std::string_view word = text.substr(0, text.find_first_of(" <>\"')"));
        const std::string lower = in_lower_case(word);
        text.remove_prefix(std::min(text.size(), word.size() + 1));
        for (const Spelling* spelling : {&own_spelling, &http_spelling, &https_spelling}) {
            const auto start = lower.find(spelling->prefix);
            if (start == std::string::npos) continue;
            std::string rest(word.substr(start + spelling->prefix.size()));
            rest.erase(rest.find_last_not_of(".,!") + 1);
            if (spelling == &own_spelling || lower.find("/r/", start) != std::string::npos ||
                lower.find("/t/", start) != std::string::npos ||
                lower.find("#fp=", start) != std::string::npos)
                return Written{spelling, rest};
            if (!first) first = {spelling, rest};
        }
    }
    return first;
}

/// A browser's address bar hides https://, but its port or a path of several steps gives it away.
Written without_a_scheme(const std::string& text) {
    Written written{&own_spelling, text};
    const std::string address = written.address();
    const std::string path = text.substr(address.size(), text.find_first_of("?#") - address.size());
    const bool has_its_port =
        address.ends_with("]:443") || (address.ends_with(":443") && std::ranges::count(address, ':') == 1);
    if (has_its_port || path.find('/', 1) < path.size() - 1) written.spelling = &https_spelling;
    return written;
}

/// People put brackets where a URI has none, or leave them out where it has. Empty if the port is missing
/// after its colon, which a URI allows.
std::string as_uri(const Written& written) {
    std::string address = in_lower_case(written.address());
    const std::string rest = written.rest.substr(address.size());
    if (!address.starts_with('[')) {
        if (std::ranges::count(address, ':') > 1) address = "[" + address + "]";
    } else if (const auto end = address.find(']'); end < address.find(':')) {
        address.erase(end, 1).erase(0, 1);
    }
    // The zone of an IPv6 address is written as ip(8) shows it, with its % not escaped.
    if (const auto zone = address.find('%'); zone != std::string::npos) address.insert(zone + 1, "25");
    return address.ends_with(':') ? "" : std::string(written.spelling->prefix) + address + rest;
}

/// Reads fp= from a query or a fragment. False if it is damaged, which must not quietly become no check.
bool read_fingerprint(const char* parameters, Link& link) {
    if (parameters == nullptr) return true;
    const std::unique_ptr<char*, void (*)(char**)> parts(
        g_strsplit_set(in_lower_case(parameters).c_str(), "&#", -1), g_strfreev);
    for (char** part = parts.get(); *part != nullptr; ++part) {
        if (!std::string_view(*part).starts_with("fp=")) continue;
        link.fingerprint = *part + 3;
        if (!is_fingerprint(link.fingerprint)) return false;
    }
    return true;
}

/// Splits a path into the server's own and the code of a room or a tournament. False if either is none.
bool read_path(std::string path, Link& link) {
    if (!path.empty() && !path.starts_with('/')) return false;
    if (link.scheme == Scheme::Gomoku) {
        if (path.ends_with('/')) path.pop_back();
        const bool is_tournament = in_lower_case(path).starts_with("/t/");
        (is_tournament ? link.tournament : link.code) = path.erase(0, is_tournament ? 3 : 1);
    } else {
        if (path.ends_with('/') && !path.ends_with("/r/") && !path.ends_with("/t/")) path.pop_back();
        const std::size_t last = path.rfind('/');
        const std::string route =
            last != std::string::npos && last >= 2 ? in_lower_case(path.substr(last - 2, 3)) : "";
        if (route == "/r/") link.code = path.substr(last + 1);
        if (route == "/t/") link.tournament = path.substr(last + 1);
        // A finished game's page is the browser's alone, but it does name its server.
        link.path = route == "/r/" || route == "/t/" || route == "/g/" ? path.substr(0, last - 2) : path;
    }
    std::string& code = link.tournament.empty() ? link.code : link.tournament;
    std::ranges::transform(code, code.begin(), g_ascii_toupper);
    return code.size() <= longest_code && made_of(code, "-_") && link.path.size() <= longest_path &&
           made_of(link.path, "/-._~%") && (link.path + "/").find("//") == std::string::npos;
}

std::optional<Link> read_link(const Written& written) {
    const auto flags =
        static_cast<GUriFlags>(G_URI_FLAGS_PARSE_RELAXED | G_URI_FLAGS_ENCODED | G_URI_FLAGS_NON_DNS);
    const std::unique_ptr<GUri, void (*)(GUri*)> uri(g_uri_parse(as_uri(written).c_str(), flags, nullptr),
                                                     g_uri_unref);
    if (!uri || g_uri_get_userinfo(uri.get()) != nullptr) return std::nullopt;

    Link link{.host = g_uri_get_host(uri.get()), .scheme = written.spelling->scheme};
    const int port = g_uri_get_port(uri.get());
    // Only an IPv6 address has a %, before its zone. In a name it would stand for a space or the like.
    const bool plain_host = made_of(link.host, link.host.find(':') == std::string::npos ? ".-_" : ".-_:%");
    if (link.host.empty() || link.host.size() > longest_host || !plain_host || port == 0) return std::nullopt;
    link.port = port > 0 ? static_cast<std::uint16_t>(port) : written.spelling->port;

    if (!read_path(g_uri_get_path(uri.get()), link) || !read_fingerprint(g_uri_get_query(uri.get()), link) ||
        !read_fingerprint(g_uri_get_fragment(uri.get()), link))
        return std::nullopt;
    return link;
}

/// As servers make them: six letters and digits, none of which can be mistaken for another.
bool looks_like_a_room_code(const std::string& code) {
    return code.size() == 6 && made_of(code, "") && code.find_first_of("01ILO") == std::string::npos;
}

const Spelling& spelling_for_a_browser(const Link& link) {
    return link.scheme == Scheme::Https ? https_spelling : http_spelling;
}

std::string bracketed(const std::string& host) {
    return host.find(':') != std::string::npos ? "[" + host + "]" : host;
}

}  // namespace

std::optional<Link> parse_link(std::string_view text) {
    const std::string clean = cleaned(text);
    return read_link(find_link(clean).value_or(without_a_scheme(clean)));
}

std::optional<Link> https_guess(std::string_view text) {
    const std::string clean = cleaned(text);
    const auto found = find_link(clean);
    if (found && found->spelling != &http_spelling) return std::nullopt;
    const Written written = found.value_or(without_a_scheme(clean));
    auto link = read_link(written);
    // A fingerprint belongs to a server's own port, and authorities vouch for names.
    if (!link || link->scheme == Scheme::Https || written.address().find(':') != std::string::npos ||
        !link->fingerprint.empty() || g_hostname_is_ip_address(link->host.c_str()) != 0)
        return std::nullopt;
    if (!looks_like_a_room_code(link->code)) return read_link({&https_spelling, written.rest});
    link->scheme = Scheme::Https;
    link->port = https_spelling.port;
    return link;
}

std::optional<std::string> invitation_in(std::string_view text) {
    const std::string clean = cleaned(text);
    const auto written = find_link(clean);
    const auto link = written ? read_link(*written) : std::nullopt;
    if (!link) return std::nullopt;
    const std::string found = std::string(written->spelling->prefix) + written->rest;
    // Other sites have addresses with /r/ too, but no room's code is a word in lower case.
    const std::string code = link->code + link->tournament;
    const bool names_a_room = !code.empty() && found.find(code) != std::string::npos;
    const bool is_site = link->scheme != Scheme::Gomoku && link->fingerprint.empty() && !names_a_room &&
                         (link->port == written->spelling->port || !link->path.empty());
    return is_site && found.size() != clean.size() ? std::nullopt : std::optional(found);
}

bool uses_websocket(const Link& link) {
    // With http:// and a fingerprint, a server invites to its own port, where no proxy stands.
    const bool is_own_port = link.scheme == Scheme::Http && !link.fingerprint.empty() && link.path.empty();
    return link.scheme != Scheme::Gomoku && !is_own_port;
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
    return bracketed(link.host) + ":" + std::to_string(link.port) + link.path;
}

std::string authority_of(const Link& link) {
    const bool is_usual = link.scheme != Scheme::Gomoku && link.port == spelling_for_a_browser(link).port;
    return bracketed(link.host) + (is_usual ? "" : ":" + std::to_string(link.port));
}

std::string shown_address(const Link& link) {
    return authority_of(link) + link.path;
}

std::string browser_link(const Link& link) {
    std::string text = std::string(spelling_for_a_browser(link).prefix) + shown_address(link) + "/";
    if (!link.code.empty()) text += "r/" + link.code;
    if (!link.tournament.empty()) text += "t/" + link.tournament;
    if (!link.fingerprint.empty()) text += "#fp=" + link.fingerprint;
    return text;
}

std::string with_seat_token(const std::string& link, const std::string& token) {
    return link + (link.find('#') == std::string::npos ? "#" : "&") + "seat=" + token;
}

std::optional<std::string> room_link(const std::string& servers_link, const Link& place) {
    const bool is_for_browsers =
        servers_link.starts_with(http_spelling.prefix) || servers_link.starts_with(https_spelling.prefix);
    if (!is_for_browsers || !made_of(servers_link, ":/[].-_~%#=")) return std::nullopt;
    auto link = parse_link(servers_link);
    if (!link) return std::nullopt;
    link->code = place.code;
    link->tournament = place.tournament;
    return browser_link(*link);
}

}  // namespace gomoku::client
