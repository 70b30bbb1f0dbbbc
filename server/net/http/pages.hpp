#pragma once

#include <functional>

#include "server/net/http/answers.hpp"
#include "server/net/http/preview_asks.hpp"
#include "server/net/proxies/peer.hpp"
#include "server/net/public_face.hpp"
#include "server/preview/pictures.hpp"

namespace gomoku::server {

/// Finds what a path leads to: a file of the page, a document with its link's tags, or a link's picture. Each
/// is there both with and without the public path, which a proxy may or may not strip.
class Pages {
public:
    using Reply = std::function<void(HttpAnswer)>;

    /// The bundle must outlast this.
    Pages(std::string_view bundle, const PublicFace& face, PreviewAsks& previews, Pictures& pictures)
        : site_(bundle), face_(face), previews_(previews), pictures_(pictures) {}

    /// For a request with a sound host. Calls `reply` once: now or later.
    void answer(const HttpRequest& request, const Caller& caller, const Reply& reply);

private:
    /// False if nothing is at the path.
    bool answer_at(std::string_view path, const HttpRequest& request, const Caller& caller,
                   const Reply& reply);
    void answer_with_document(const SiteFile& file, std::string_view path, const HttpRequest& request,
                              const Caller& caller, const Reply& reply);
    void answer_with_picture(const Preview* preview, const HttpRequest& request, const Reply& reply);
    std::string root_url(const HttpRequest& request, const Caller& caller) const;

    Site site_;
    const PublicFace& face_;
    PreviewAsks& previews_;
    Pictures& pictures_;
};

}  // namespace gomoku::server
