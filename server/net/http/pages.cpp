#include "server/net/http/pages.hpp"

#include <fmt/core.h>

#include "server/preview/link_tags.hpp"

namespace gomoku::server {
namespace {

constexpr std::string_view picture_name = "/board.png";
/// A visitor waits no longer than this for tags that only a chat app reads.
constexpr Millis tags_patience{250};

/// Of "/r/CODE", "/t/CODE" or "/g/ID".
std::optional<PreviewSubject> subject_at(std::string_view path) {
    constexpr std::size_t longest_name = 32;
    if (!path.starts_with("/r/") && !path.starts_with("/t/") && !path.starts_with("/g/")) return std::nullopt;
    const std::string_view name = path.substr(3);
    if (name.empty() || name.size() > longest_name || !is_alphanumeric_or(name, "-_")) return std::nullopt;
    if (path[1] == 't') return PreviewSubject{PreviewSubject::Kind::Tournament, std::string(name)};
    return PreviewSubject{path[1] == 'r' ? PreviewSubject::Kind::Room : PreviewSubject::Kind::Game,
                          std::string(name)};
}

}  // namespace

void Pages::answer(const HttpRequest& request, const Caller& caller, const Reply& reply) {
    if (request.method() != http::verb::get && request.method() != http::verb::head) {
        HttpAnswer answer = http_refusal(http::status::method_not_allowed, "use GET or HEAD");
        answer.response.set(http::field::allow, "GET, HEAD");
        return reply(std::move(answer));
    }
    const std::string_view path = path_of(request);
    if (!face_.path.empty() && path == face_.path) {
        // The page's own addresses are relative, and need the slash.
        HttpAnswer answer = http_refusal(http::status::found, "the page is at this address with a slash");
        answer.response.set(http::field::location,
                            face_.path + "/" + std::string(request.target().substr(path.size())));
        return reply(std::move(answer));
    }
    if (!face_.path.empty() && path.starts_with(face_.path + "/") &&
        answer_at(path.substr(face_.path.size()), request, caller, reply))
        return;
    if (!answer_at(path, request, caller, reply))
        reply(http_refusal(http::status::not_found, "there is no such page"));
}

bool Pages::answer_at(std::string_view path, const HttpRequest& request, const Caller& caller,
                      const Reply& reply) {
    if (path == picture_name) {
        answer_with_picture(nullptr, request, reply);
        return true;
    }
    if (path.ends_with(picture_name)) {
        const auto subject = subject_at(path.substr(0, path.size() - picture_name.size()));
        if (!subject) return false;
        previews_.ask(*subject, caller.address.limit_group(), std::nullopt,
                      [this, asked = request, reply](const Preview* preview) {
                          answer_with_picture(preview, asked, reply);
                      });
        return true;
    }
    const SiteFile* file = site_.find(path, request[http::field::accept_language].substr(0, 2));
    if (file == nullptr) return false;
    if (file->tags_at) {
        answer_with_document(*file, path, request, caller, reply);
        return true;
    }
    HttpAnswer answer = file_answer(*file, {}, face_.origin, request);
    // The page asks here where it can be had encrypted. With no header, that is on the same port.
    if (const bool is_known = face_.origin.starts_with("https:");
        path == "/version.txt" && (is_known || caller.has_other_certificate))
        answer.response.set("Gomoku-Https", is_known ? root_url(request, caller) + "/" : "unknown");
    reply(std::move(answer));
    return true;
}

void Pages::answer_with_document(const SiteFile& file, std::string_view path, const HttpRequest& request,
                                 const Caller& caller, const Reply& reply) {
    if (path.size() > 1 && path.ends_with('/')) path.remove_suffix(1);
    const std::optional<PreviewSubject> subject = subject_at(path);
    const std::string root = root_url(request, caller);
    // An app takes this for the link's true address, so the pages that have more in theirs state none.
    const std::string url = subject || path == "/" ? root + std::string(path) : "";
    const auto finish = [this, &file, root, url, asked = request, reply](const Preview* preview) {
        const std::string picture = fmt::format("{}{}?{}", preview != nullptr ? url : root, picture_name,
                                                BoardPicture::of(preview).version());
        reply(file_answer(file, link_tags(preview, url, picture), face_.origin, asked));
    };
    if (!subject) return finish(nullptr);
    previews_.ask(*subject, caller.address.limit_group(), tags_patience, finish);
}

void Pages::answer_with_picture(const Preview* preview, const HttpRequest& request, const Reply& reply) {
    const BoardPicture picture = BoardPicture::of(preview);
    pictures_.get(picture, [version = picture.version(), asked = request,
                            reply](std::shared_ptr<const std::string> png) {
        reply(png ? picture_answer(std::move(png), version, asked)
                  : http_unavailable("too many pictures are wanted"));
    });
}

std::string Pages::root_url(const HttpRequest& request, const Caller& caller) const {
    const std::string_view host = request[http::field::host];
    if (!face_.origin.empty() || host.empty()) return face_.origin + face_.path;
    return fmt::format("{}://{}{}", caller.uses_https ? "https" : "http", host, face_.path);
}

}  // namespace gomoku::server
