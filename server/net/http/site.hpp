#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>

namespace gomoku::server {

struct SiteFile {
    std::string type;
    std::string hash;
    bool immutable = false;   ///< Its hash is in its name.
    bool framed = false;      ///< Other sites may show it in a frame.
    std::string script_hash;  ///< Of its inline script, if it has one, as a security policy names it.
    std::string_view identity;
    std::optional<std::string_view> gzip;
    std::optional<std::string_view> brotli;
};

/// The page's files, by their paths.
class Site {
public:
    /// A bundle is a line of JSON that lists the files, and then their bytes, which are used in place.
    explicit Site(std::string_view bundle);

    /// Null if there is none. A route that ends in `/*` matches one more segment.
    const SiteFile* find(std::string_view path) const;

private:
    std::map<std::string, SiteFile, std::less<>> routes_;
};

}  // namespace gomoku::server
