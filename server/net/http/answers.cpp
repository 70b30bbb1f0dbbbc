#include "server/net/http/answers.hpp"

#include <fmt/core.h>

#include <boost/beast/http/rfc7230.hpp>

namespace gomoku::server {
namespace {

using boost::beast::iequals;

constexpr const char* strictest_policy = "default-src 'none'; frame-ancestors 'none'";

std::string each_after_a_space(const std::vector<std::string>& words) {
    std::string text;
    for (const std::string& word : words) text += " " + word;
    return text;
}

/// Older Safaris don't count a WebSocket as 'self'. A policy has no way to name an IPv6 address.
std::string websockets_at(std::string_view host) {
    return !host.empty() && is_alphanumeric_or(host, ".-:") ? fmt::format(" ws://{0} wss://{0}", host) : "";
}

std::string security_policy(std::string_view host, std::string_view public_origin, const SiteFile& file) {
    const std::string_view public_host = public_origin.substr(public_origin.rfind('/') + 1);
    return fmt::format(
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'{}; style-src 'self'{}; "
        "img-src 'self' data: blob:; worker-src 'self'; manifest-src 'self'; connect-src 'self'{}; "
        "base-uri 'self'; form-action 'none'{}",
        each_after_a_space(file.inline_scripts), each_after_a_space(file.inline_styles),
        websockets_at(host) + (public_host == host ? "" : websockets_at(public_host)),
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

/// The smallest form that the browser reads.
HttpAnswer best_form(const SiteFile& file, const HttpRequest& request) {
    HttpAnswer answer{.file = file.identity};
    if (file.brotli && accepts_coding(request, "br")) {
        answer.file = *file.brotli;
        answer.response.set(http::field::content_encoding, "br");
    } else if (file.gzip && accepts_coding(request, "gzip")) {
        answer.file = *file.gzip;
        answer.response.set(http::field::content_encoding, "gzip");
    }
    return answer;
}

HttpAnswer form_with_tags(const SiteFile& file, std::string_view tags, const HttpRequest& request) {
    HttpAnswer answer{.file = file.identity.substr(*file.tags_at)};
    std::string& start = answer.response.body();
    start.append(file.identity.substr(0, *file.tags_at)).append(tags);
    if (!file.after_tags || !accepts_coding(request, "gzip")) return answer;
    GzipSplice::Ends ends = file.after_tags->ends_for(start);
    start = std::move(ends.before);
    answer.file = file.after_tags->deflated();
    answer.end = std::move(ends.after);
    answer.response.set(http::field::content_encoding, "gzip");
    return answer;
}

/// Leaves out the body if the browser has that version, or has asked only for the head.
HttpAnswer completed(HttpAnswer answer, std::string_view type, std::string_view version,
                     const HttpRequest& request) {
    HttpResponse& response = answer.response;
    const std::string_view coding = response[http::field::content_encoding];
    const std::string tag = fmt::format("\"{}-{}\"", version, coding.empty() ? "identity" : coding);
    response.set(http::field::etag, tag);
    if (const std::string_view known = request[http::field::if_none_match];
        known == "*" || known.find(tag) != std::string_view::npos) {
        response.result(http::status::not_modified);
        response.erase(http::field::content_encoding);
        response.body().clear();
        return {std::move(response)};
    }
    response.set(http::field::content_type, type);
    response.content_length(response.body().size() + answer.file.size() + answer.end.size());
    if (request.method() == http::verb::head) return {std::move(response)};
    return answer;
}

}  // namespace

HttpAnswer http_refusal(http::status status, std::string_view why) {
    HttpResponse response = plain_text(status, fmt::format("{}\n", why));
    protect(response, strictest_policy);
    response.set(http::field::cache_control, "no-store");
    return {std::move(response)};
}

HttpAnswer http_unavailable(std::string_view why) {
    HttpAnswer answer = http_refusal(http::status::service_unavailable, why);
    answer.response.set(http::field::retry_after, "5");
    return answer;
}

HttpAnswer file_answer(const SiteFile& file, std::string_view tags, std::string_view public_origin,
                       const HttpRequest& request) {
    HttpAnswer answer = file.tags_at ? form_with_tags(file, tags, request) : best_form(file, request);
    HttpResponse& response = answer.response;
    protect(response, security_policy(request[http::field::host], public_origin, file));
    response.set(http::field::vary, file.immutable ? "Accept-Encoding" : "Accept-Encoding, Accept-Language");
    response.set(http::field::cache_control, file.immutable ? "max-age=31536000, immutable" : "no-cache");
    const std::string version =
        file.tags_at ? fmt::format("{}-{:x}", file.hash, std::hash<std::string_view>{}(tags)) : file.hash;
    return completed(std::move(answer), file.type, version, request);
}

HttpAnswer picture_answer(std::shared_ptr<const std::string> png, std::string_view version,
                          const HttpRequest& request) {
    HttpAnswer answer{.file = *png};
    answer.owner = std::move(png);
    protect(answer.response, strictest_policy);
    const bool is_as_asked = request.target().ends_with(fmt::format("?{}", version));
    answer.response.set(http::field::cache_control, is_as_asked ? "max-age=86400" : "no-cache");
    return completed(std::move(answer), "image/png", version, request);
}

}  // namespace gomoku::server
