#include "client/storage/link.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>

#include "proto/text.hpp"

namespace gomoku::client {
namespace {

constexpr std::string_view link_scheme = "gomoku://";
constexpr std::size_t fingerprint_digits = 64;

bool made_of(std::string_view text, std::string_view extra) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || extra.find(c) != std::string_view::npos;
    });
}

/// Removes and returns what stands before the first of `stops`, which stays.
std::string_view take_until(std::string_view& text, std::string_view stops) {
    const std::string_view head = text.substr(0, text.find_first_of(stops));
    text.remove_prefix(head.size());
    return head;
}

bool read_address(std::string_view address, Link& link) {
    if (address.starts_with('[')) {
        address.remove_prefix(1);
        link.host = take_until(address, "]");
        if (address.empty()) return false;
        address.remove_prefix(1);
    } else {
        const bool bare_ipv6 = std::ranges::count(address, ':') > 1;
        link.host = take_until(address, bare_ipv6 ? "" : ":");
    }
    if (link.host.empty() || link.host.size() > 253 || !made_of(link.host, ".-_:%")) return false;
    if (address.empty()) return true;
    if (!address.starts_with(':')) return false;
    const char* end = address.data() + address.size();
    const auto read = std::from_chars(address.data() + 1, end, link.port);
    return read.ec == std::errc{} && read.ptr == end && link.port != 0;
}

}  // namespace

std::optional<Link> parse_link(std::string_view text) {
    std::string lower = proto::clean_text(text);
    for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    std::string_view rest = lower;
    // A link is often pasted with the sentence or the quotes around it.
    if (const auto start = rest.find(link_scheme); start != std::string_view::npos) {
        rest.remove_prefix(start + link_scheme.size());
        rest = take_until(rest, " <>\"')");
        rest = rest.substr(0, rest.find_last_not_of(".,!") + 1);
    }
    Link link;
    if (!read_address(take_until(rest, "/?#"), link)) return std::nullopt;
    if (rest.starts_with('/')) {
        std::string_view code = take_until(rest, "?#").substr(1);
        if (code.ends_with('/')) code.remove_suffix(1);
        if (code.size() > 64 || !made_of(code, "-_")) return std::nullopt;
        for (const char c : code) link.code += static_cast<char>(std::toupper(c));
    }
    while (!rest.empty()) {
        rest.remove_prefix(1);
        const std::string_view parameter = take_until(rest, "&#");
        if (!parameter.starts_with("fp=")) continue;
        link.fingerprint = parameter.substr(3);
        // A fingerprint that was cut short must not quietly become no check at all.
        if (link.fingerprint.size() != fingerprint_digits ||
            link.fingerprint.find_first_not_of("0123456789abcdef") != std::string::npos) {
            return std::nullopt;
        }
    }
    return link;
}

std::optional<std::string> path_in_url(std::string_view url) {
    if (!url.starts_with("file:///") && !url.starts_with("file://localhost/")) return std::nullopt;
    url.remove_prefix(url.find('/', std::string_view("file://").size()));
    std::string path;
    for (std::size_t i = 0; i < url.size(); ++i) {
        unsigned char byte = 0;
        const char* digits = url.data() + i + 1;
        const bool escaped = url[i] == '%' && i + 2 < url.size() &&
                             std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2 && byte != 0;
        path += escaped ? static_cast<char>(byte) : url[i];
        if (escaped) i += 2;
    }
    return path;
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
