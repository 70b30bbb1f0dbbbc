#include "server/app/public_url.hpp"

#include <fmt/core.h>

#include <boost/url/parse.hpp>
#include <boost/url/url.hpp>

namespace gomoku::server {
namespace {

bool has_only(std::string_view text, std::string_view allowed) {
    return text.find_first_not_of(allowed) == std::string_view::npos;
}

/// Such text needs no escaping in a header, a page or a proxy's settings.
bool is_plain_name(const std::string& text) {
    return !text.empty() &&
           has_only(text, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._~");
}

std::optional<std::string> origin_of(const boost::urls::url& url) {
    const std::string scheme(url.scheme());
    const std::string host(url.encoded_host());
    if (scheme != "http" && scheme != "https") return std::nullopt;
    if (url.host_type() != boost::urls::host_type::ipv6 && !is_plain_name(host)) return std::nullopt;
    const int usual_port = scheme == "http" ? 80 : 443;
    const int port = url.has_port() ? url.port_number() : usual_port;
    if (port == 0) return std::nullopt;
    return fmt::format("{}://{}{}", scheme, host, port == usual_port ? "" : fmt::format(":{}", port));
}

}  // namespace

std::optional<PublicUrl> parse_public_url(std::string_view text) {
    constexpr std::size_t longest = 400;
    constexpr std::size_t fingerprint_digits = 64;
    const auto parsed = boost::urls::parse_uri(text);
    if (text.size() > longest || !parsed || parsed->has_userinfo() || parsed->has_query())
        return std::nullopt;
    boost::urls::url url(*parsed);
    url.normalize();
    const auto origin = origin_of(url);
    if (!origin) return std::nullopt;

    PublicUrl result{.origin = *origin};
    for (const std::string& segment : url.segments()) {
        if (segment.empty()) continue;
        if (!is_plain_name(segment) || segment == "..") return std::nullopt;
        result.path += "/" + segment;
    }
    if (!url.has_fragment()) return result;
    const std::string fragment = url.fragment();
    if (!fragment.starts_with("fp=")) return std::nullopt;
    const std::string digits = fragment.substr(3);
    if (digits.size() != fingerprint_digits || !has_only(digits, "0123456789abcdef")) return std::nullopt;
    result.fingerprint = digits;
    return result;
}

}  // namespace gomoku::server
