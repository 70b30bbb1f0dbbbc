#include "server/net/http/message.hpp"

#include <algorithm>
#include <boost/beast/http/write.hpp>
#include <limits>
#include <sstream>

namespace gomoku::server {

RequestReader::RequestReader(std::uint32_t most_bytes) : bytes_left_(most_bytes) {
    parser_.header_limit(most_bytes);
    parser_.body_limit(std::numeric_limits<std::uint64_t>::max());
}

RequestReader::Progress RequestReader::take(std::string& input) {
    // The parser's own limit starts afresh with each piece that it has used, so the whole is counted here.
    const std::size_t offered = std::min(input.size(), bytes_left_);
    const bool is_at_the_limit = offered == bytes_left_;
    boost::system::error_code error;
    const std::size_t used = parser_.put(boost::asio::const_buffer(input.data(), offered), error);
    input.erase(0, used);
    bytes_left_ -= used;
    if (!error) return Progress::Done;
    if (error == http::error::need_more) return is_at_the_limit ? Progress::TooLong : Progress::NeedsMore;
    return error == http::error::header_limit ? Progress::TooLong : Progress::Malformed;
}

std::string_view path_of(const HttpRequest& request) {
    const std::string_view target = request.target();
    return target.substr(0, target.find('?'));
}

bool is_alphanumeric_or(std::string_view text, std::string_view others) {
    return std::ranges::all_of(text, [&](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               others.find(c) != std::string_view::npos;
    });
}

HttpResponse plain_text(http::status status, std::string text) {
    HttpResponse response;
    response.result(status);
    response.set(http::field::content_type, "text/plain; charset=utf-8");
    response.content_length(text.size());
    response.body() = std::move(text);
    return response;
}

std::string serialise(HttpResponse response, const HttpRequest& request) {
    if (request.method() == http::verb::head) response.body().clear();
    std::ostringstream text;
    text << response;
    return std::move(text).str();
}

}  // namespace gomoku::server
