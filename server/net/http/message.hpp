#pragma once

// Beast is slow to compile, so only this folder and the status port include this.
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>
#include <string>
#include <string_view>

namespace gomoku::server {

namespace http = boost::beast::http;

using HttpRequest = http::request<http::empty_body>;
using HttpResponse = http::response<http::string_body>;

/// Reads the head of one request as its bytes come.
class RequestReader {
public:
    enum class Progress : std::uint8_t { NeedsMore, Done, TooLong, Malformed };

    explicit RequestReader(std::uint32_t most_bytes);

    /// Takes what it can use from the front of `input`.
    Progress take(std::string& input);
    const HttpRequest& request() const { return parser_.get(); }
    /// No body is ever read, so nothing can follow one on its connection.
    bool is_the_last() const { return !parser_.is_done() || !parser_.keep_alive(); }

private:
    std::size_t bytes_left_;
    http::request_parser<http::empty_body> parser_;
};

/// Without the query.
std::string_view path_of(const HttpRequest& request);

bool is_alphanumeric_or(std::string_view text, std::string_view others);

HttpResponse plain_text(http::status status, std::string text);

/// Leaves out the body if the request was HEAD.
std::string serialise(HttpResponse response, const HttpRequest& request);

}  // namespace gomoku::server
