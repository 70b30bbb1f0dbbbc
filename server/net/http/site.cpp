#include "server/net/http/site.hpp"

#include <nlohmann/json.hpp>

namespace gomoku::server {

Site::Site(std::string_view bundle) {
    const std::string_view index = bundle.substr(0, bundle.find('\n'));
    const std::string_view bytes = bundle.substr(index.size() + 1);
    const auto slice = [&](const nlohmann::json& range) {
        return bytes.substr(range.at(0).get<std::size_t>(), range.at(1).get<std::size_t>());
    };
    const auto contents = nlohmann::json::parse(index);
    for (const nlohmann::json& entry : contents.at("files")) {
        SiteFile file{.type = entry.at("type").get<std::string>(),
                      .hash = entry.at("hash").get<std::string>(),
                      .immutable = entry.at("immutable").get<bool>(),
                      .framed = entry.at("framed").get<bool>(),
                      .inline_scripts = entry.at("inline_scripts").get<std::vector<std::string>>(),
                      .inline_styles = entry.at("inline_styles").get<std::vector<std::string>>(),
                      .identity = slice(entry.at("identity"))};
        if (entry.contains("gzip")) file.gzip = slice(entry["gzip"]);
        if (entry.contains("br")) file.brotli = slice(entry["br"]);
        if (entry.contains("tags_at")) file.tags_at = entry["tags_at"].get<std::size_t>();
        if (entry.contains("deflated_after_tags"))
            file.after_tags.emplace(file.identity.substr(file.tags_at.value()),
                                    slice(entry["deflated_after_tags"]));
        for (const nlohmann::json& route : entry.at("routes"))
            routes_[route.get<std::string>()][entry.at("language").get<std::string>()] = file;
    }
}

const SiteFile* Site::find(std::string_view path, std::string_view language) const {
    if (path.size() > 2 && path.ends_with('/')) path.remove_suffix(1);
    auto found = routes_.find(path);
    if (found == routes_.end() && !path.ends_with('/'))
        found = routes_.find(std::string(path.substr(0, path.rfind('/') + 1)) + '*');
    if (found == routes_.end()) return nullptr;
    const auto own = found->second.find(language);
    return own == found->second.end() ? &found->second.at("") : &own->second;
}

}  // namespace gomoku::server
