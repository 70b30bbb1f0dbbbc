#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/net/http/gzip_splice.hpp"

namespace gomoku::server {

struct SiteFile {
    std::string type;
    std::string hash;
    bool immutable = false;  ///< Its hash is in its name.
    bool framed = false;     ///< Other sites may show it in a frame.
    /// The hashes of what a document has inline, as a security policy names them.
    std::vector<std::string> inline_scripts;
    std::vector<std::string> inline_styles;
    std::string_view identity;
    std::optional<std::string_view> gzip;
    std::optional<std::string_view> brotli;
    /// A document has a place for its link's tags, and only what follows that is compressed.
    std::optional<std::size_t> tags_at;
    std::optional<GzipSplice> after_tags;
};

/// The page's files, by their paths.
class Site {
public:
    /// A bundle is a line of JSON that lists the files, and then their bytes, which are used in place.
    explicit Site(std::string_view bundle);

    /// Null if there is none. A route that ends in `/*` matches one more segment. A file that is for
    /// `language`, given in two letters, is preferred to the one for all.
    const SiteFile* find(std::string_view path, std::string_view language) const;

private:
    using ByLanguage = std::map<std::string, SiteFile, std::less<>>;

    std::map<std::string, ByLanguage, std::less<>> routes_;
};

}  // namespace gomoku::server
