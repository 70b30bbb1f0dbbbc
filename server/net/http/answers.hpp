#pragma once

#include "server/net/http/message.hpp"
#include "server/net/http/site.hpp"

namespace gomoku::server {

struct HttpAnswer {
    HttpResponse response;
    std::string_view file;  ///< Follows the response, in place of a body.
};

/// A few words, with the headers that every answer has.
HttpAnswer http_refusal(http::status status, std::string_view why);

/// Whether the request names one host, in characters that are safe to repeat in a header.
bool has_sound_host(const HttpRequest& request);

/// Whether it comes from a page of this server, or from a program, which names no origin.
bool has_own_origin(const HttpRequest& request);

bool came_through_proxy(const HttpRequest& request);

/// For a request with a sound host.
HttpAnswer answer_from(const Site& site, const HttpRequest& request);

}  // namespace gomoku::server
