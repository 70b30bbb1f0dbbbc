#pragma once

#include <memory>

#include "server/net/http/message.hpp"
#include "server/net/http/site.hpp"

namespace gomoku::server {

/// A response whose body goes on with `file`, which is not copied, and then with `end`.
struct HttpAnswer {
    HttpResponse response;
    std::string_view file;
    std::string end;
    std::shared_ptr<const std::string> owner;  ///< Of the file, unless it is the site's.
};

/// A few words, with the headers that every answer has.
HttpAnswer http_refusal(http::status status, std::string_view why);

/// Asks for another try in a few seconds.
HttpAnswer http_unavailable(std::string_view why);

/// For a request with a sound host. `tags` go into a file that has a place for them.
HttpAnswer file_answer(const SiteFile& file, std::string_view tags, std::string_view public_origin,
                       const HttpRequest& request);

/// It may be cached if the request's query is its version.
HttpAnswer picture_answer(std::shared_ptr<const std::string> png, std::string_view version,
                          const HttpRequest& request);

}  // namespace gomoku::server
