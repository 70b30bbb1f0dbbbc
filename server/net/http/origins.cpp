#include "server/net/http/origins.hpp"

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <boost/beast/http/rfc7230.hpp>

namespace gomoku::server {
namespace {

using boost::beast::iequals;

/// In lower case, and without its scheme's usual port.
std::string normal_origin(std::string_view origin) {
    std::string text = boost::to_lower_copy(std::string(origin), std::locale::classic());
    const std::string_view usual_port = text.starts_with("https:") ? ":443" : ":80";
    if (text.ends_with(usual_port)) text.resize(text.size() - usual_port.size());
    return text;
}

/// An address that stands for all of a machine's leads to its loopback too.
bool names_loopback(std::string_view host_and_port) {
    const std::string host = boost::to_lower_copy(
        std::string(host_and_port.starts_with('[') ? host_and_port.substr(1, host_and_port.find(']') - 1)
                                                   : host_and_port.substr(0, host_and_port.find(':'))),
        std::locale::classic());
    if (host == "localhost" || host.ends_with(".localhost") || host == "0.0.0.0" || host == "::") return true;
    const std::optional<IpAddress> address = IpAddress::parse(host);
    return address && address->is_loopback();
}

bool is_proxy_header(std::string_view name) {
    constexpr std::string_view prefix = "X-Forwarded-";
    return iequals(name, "Forwarded") || iequals(name, "X-Real-IP") || iequals(name, "Via") ||
           iequals(name.substr(0, prefix.size()), prefix);
}

std::string all_lines_of(const HttpRequest& request, std::string_view name) {
    std::string text;
    for (auto [line, end] = request.equal_range(name); line != end; ++line)
        text.append(text.empty() ? "" : ",").append(line->value());
    return text;
}

/// A proxy may add its word to the client's own, so every one must agree.
bool all_say_https(std::string_view schemes) {
    const http::opt_token_list list(schemes);
    return http::validate_list(list) && list.begin() != list.end() &&
           std::all_of(list.begin(), list.end(), [](std::string_view scheme) {
               return iequals(scheme, "https") || iequals(scheme, "wss");
           });
}

}  // namespace

bool has_sound_host(const HttpRequest& request) {
    constexpr std::size_t longest_host_and_port = 260;
    const std::size_t count = request.count(http::field::host);
    if (count == 0) return request.version() == 10;
    const std::string_view host = request[http::field::host];
    return count == 1 && host.size() <= longest_host_and_port && is_alphanumeric_or(host, ".-_:[]");
}

/// Either scheme will do with the request's own host, since a proxy may have ended the TLS.
bool has_own_origin(const HttpRequest& request, std::string_view public_origin) {
    if (request.count(http::field::origin) == 0) return true;
    const std::string host(request[http::field::host]);
    const std::string origin = normal_origin(request[http::field::origin]);
    return origin == normal_origin("http://" + host) || origin == normal_origin("https://" + host) ||
           (!public_origin.empty() && origin == normal_origin(public_origin));
}

Forwarding forwarding_of(const HttpRequest& request) {
    const std::string origin = normal_origin(request[http::field::origin]);
    const std::size_t scheme_end = origin.find("://");
    const bool has_other_origin =
        scheme_end != std::string::npos && !names_loopback(origin.substr(scheme_end + 3));
    return {.has_proxy_headers =
                std::any_of(request.begin(), request.end(),
                            [](const auto& header) { return is_proxy_header(header.name_string()); }),
            .forwarded_for = all_lines_of(request, "X-Forwarded-For"),
            .says_https = all_say_https(all_lines_of(request, "X-Forwarded-Proto")),
            .has_other_name = has_other_origin || !names_loopback(request[http::field::host]),
            .has_plain_origin = has_other_origin && origin.starts_with("http:"),
            .has_https_origin = origin.starts_with("https:")};
}

}  // namespace gomoku::server
