#include "client/text/catalogue.hpp"

#include <algorithm>
#include <array>
#include <boost/locale/gnu_gettext.hpp>
#include <cstdlib>

namespace gomoku::client {
namespace {

constexpr std::array<Language, 3> known_languages{
    {{"en", "English"}, {"fr", "Français"}, {"zh_CN", "简体中文"}}};

}  // namespace

std::span<const Language> languages() {
    return known_languages;
}

const Language& system_language() {
    for (const std::string_view variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(std::string(variable).c_str());
        if (value == nullptr || *value == '\0') continue;
        for (std::string_view wanted = value; !wanted.empty();) {
            const std::string_view code = wanted.substr(0, wanted.find_first_of("_-.@:"));
            for (const Language& language : known_languages) {
                if (language.id.substr(0, 2) == code) return language;
            }
            wanted.remove_prefix(std::min(wanted.find(':'), wanted.size() - 1) + 1);
        }
        if (variable != "LANGUAGE") break;
    }
    return known_languages.front();
}

const Language& language_of(std::string_view id) {
    const auto* found = std::ranges::find(known_languages, id, &Language::id);
    return found == known_languages.end() ? system_language() : *found;
}

Catalogue::Catalogue(const Language& language, std::string_view mo_file) {
    if (mo_file.empty()) return;
    boost::locale::gnu_gettext::messages_info info;
    info.language = language.id;
    info.encoding = "UTF-8";
    info.domains.emplace_back("gomoku");
    info.paths.emplace_back();
    info.callback = [mo_file](const std::string& /*path*/, const std::string& /*encoding*/) {
        return std::vector<char>(mo_file.begin(), mo_file.end());
    };
    messages_ = std::locale(messages_, boost::locale::gnu_gettext::create_messages_facet<char>(info));
}

std::string_view Catalogue::find(const char* one, const char* many, long count) const {
    using Messages = boost::locale::message_format<char>;
    if (std::has_facet<Messages>(messages_)) {
        const auto& messages = std::use_facet<Messages>(messages_);
        const char* found = many == nullptr ? messages.get(0, nullptr, one)
                                            : messages.get(0, nullptr, one, static_cast<int>(count));
        if (found != nullptr) return found;
    }
    return many == nullptr || count == 1 ? one : many;
}

}  // namespace gomoku::client
