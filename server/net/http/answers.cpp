#include "server/net/http/answers.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <boost/beast/http/rfc7230.hpp>

namespace gomoku::server {
namespace {

using boost::beast::iequals;

bool is_alphanumeric_or(std::string_view text, std::string_view others) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               others.find(c) != std::string_view::npos;
    });
}

std::string each_after_a_space(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += " " + word;
    return text;
}

std::string security_policy(std::string_view host, const SiteFile& file) {
    // Older Safaris don't count a WebSocket as 'self'. A policy has no way to name an IPv6 address.
    const bool can_be_named = !host.empty() && is_alphanumeric_or(host, ".-:");
    return fmt::format(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; "
        "img-src 'self' data: blob:; worker-src 'self'; manifest-src 'self'; connect-src 'self'{}; "
        "base-uri 'none'; form-action 'none'{}",
        each_after_a_space(file.inline_scripts), each_after_a_space(file.inline_styles),
        can_be_named ? fmt::format(" ws://{0} wss://{0}", host) : "",
        file.framed ? "" : "; frame-ancestors 'none'");
}

void protect(HttpResponse& response, const std::string& policy) {
    response.set("Content-Security-Policy", policy);
    response.set("X-Content-Type-Options", "nosniff");
    response.set("Referrer-Policy", "no-referrer");
}

bool accepts_coding(const HttpRequest& request, std::string_view wanted) {
    for (const auto& [coding, parameters] : http::ext_list(request[http::field::accept_encoding])) {
        if (!iequals(coding, wanted)) continue;
        for (const auto& [name, value] : parameters) {
            if (iequals(name, "q") && value.find_first_not_of("0.") == std::string_view::npos) return false;
        }
        return true;
    }
    return false;
}

/// The smallest form that the browser reads, and its coding.
std::pair<std::string_view, std::string_view> best_form(const SiteFile& file, const HttpRequest& request) {
    if (file.brotli && accepts_coding(request, "br")) return {*file.brotli, "br"};
    if (file.gzip && accepts_coding(request, "gzip")) return {*file.gzip, "gzip"};
    return {file.identity, "identity"};
}

HttpAnswer answer_with(const SiteFile& file, const HttpRequest& request) {
    const auto [bytes, coding] = best_form(file, request);
    const std::string tag = fmt::format("\"{}-{}\"", file.hash, coding);
    HttpResponse response;
    protect(response, security_policy(request[http::field::host], file));
    response.set(http::field::etag, tag);
    response.set(http::field::vary, file.immutable ? "Accept-Encoding" : "Accept-Encoding, Accept-Language");
    response.set(http::field::cache_control, file.immutable ? "max-age=31536000, immutable" : "no-cache");
    if (const std::string_view known = request[http::field::if_none_match];
        known == "*" || known.find(tag) != std::string_view::npos) {
        response.result(http::status::not_modified);
        return {std::move(response)};
    }
    response.set(http::field::content_type, file.type);
    if (coding != "identity") response.set(http::field::content_encoding, coding);
    response.content_length(bytes.size());
    return {std::move(response), request.method() == http::verb::head ? std::string_view{} : bytes};
}

}  // namespace

HttpAnswer http_refusal(http::status status, std::string_view why) {
    HttpResponse response = plain_text(status, fmt::format("{}\n", why));
    protect(response, "default-src 'none'; frame-ancestors 'none'");
    response.set(http::field::cache_control, "no-store");
    return {std::move(response)};
}

bool has_sound_host(const HttpRequest& request) {
    constexpr std::size_t longest_host_and_port = 260;
    const std::size_t count = request.count(http::field::host);
    if (count == 0) return request.version() == 10;
    const std::string_view host = request[http::field::host];
    return count == 1 && host.size() <= longest_host_and_port && is_alphanumeric_or(host, ".-_:[]");
}

/// Either scheme will do, since a proxy may have ended the TLS.
bool has_own_origin(const HttpRequest& request) {
    if (request.count(http::field::origin) == 0) return true;
    const std::string host(request[http::field::host]);
    const std::string_view origin = request[http::field::origin];
    return iequals(origin, "http://" + host) || iequals(origin, "https://" + host);
}

bool came_through_proxy(const HttpRequest& request) {
    constexpr std::string_view prefix = "X-Forwarded-";
    return std::any_of(request.begin(), request.end(), [&](const auto& header) {
        const std::string_view name = header.name_string();
        return iequals(name, "Forwarded") || iequals(name, "X-Real-IP") ||
               iequals(name.substr(0, prefix.size()), prefix);
    });
}

HttpAnswer answer_from(const Site& site, const HttpRequest& request) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        HttpAnswer answer = http_refusal(http::status::method_not_allowed, "use GET or HEAD");
        answer.response.set(http::field::allow, "GET, HEAD");
        return answer;
    }
    const SiteFile* file = site.find(path_of(request), request[http::field::accept_language].substr(0, 2));
    if (file == nullptr) return http_refusal(http::status::not_found, "there is no such page");
    return answer_with(*file, request);
}

}  // namespace gomoku::server
