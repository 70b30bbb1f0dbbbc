#include "client/text/catalogue.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <cstring>

namespace gomoku::client {
namespace {

constexpr std::array<Language, 3> known_languages{{
    {"en", "English", [](long count) -> std::size_t { return count != 1 ? 1 : 0; }},
    {"fr", "Français", [](long count) -> std::size_t { return count > 1 ? 1 : 0; }},
    {"zh_CN", "简体中文", [](long) -> std::size_t { return 0; }},
}};

constexpr std::uint32_t mo_magic = 0x950412de;

std::size_t word_at(std::string_view bytes, std::size_t offset) {
    std::uint32_t word = 0;
    if (offset + sizeof word <= bytes.size()) std::memcpy(&word, bytes.data() + offset, sizeof word);
    return word;
}

/// A table's entry is a length and an offset.
std::string_view table_entry(std::string_view bytes, std::size_t table, std::size_t index) {
    const std::size_t entry = table + 8 * index;
    return bytes.substr(std::min(word_at(bytes, entry + 4), bytes.size()), word_at(bytes, entry));
}

std::string_view first_form(std::string_view forms) {
    return forms.substr(0, forms.find('\0'));
}

}  // namespace

std::span<const Language> languages() {
    return known_languages;
}

const Language& system_language() {
    for (const std::string_view variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(std::string(variable).c_str());
        if (value == nullptr || *value == '\0') continue;
        for (std::string_view wishes = value; !wishes.empty();) {
            const std::string_view wish = wishes.substr(0, wishes.find_first_of("_-.@:"));
            for (const Language& language : known_languages) {
                if (language.id.substr(0, 2) == wish) return language;
            }
            wishes.remove_prefix(std::min(wishes.find(':'), wishes.size() - 1) + 1);
        }
        if (variable != "LANGUAGE") break;
    }
    return known_languages.front();
}

const Language& language_of(std::string_view id) {
    const auto* found = std::ranges::find(known_languages, id, &Language::id);
    return found == known_languages.end() ? system_language() : *found;
}

Catalogue::Catalogue(const Language& language, std::string_view mo_file) : language_(&language) {
    if (word_at(mo_file, 0) != mo_magic) return;
    for (std::size_t i = 0; i < std::min(word_at(mo_file, 8), mo_file.size()); ++i) {
        const std::string_view english = first_form(table_entry(mo_file, word_at(mo_file, 12), i));
        if (!english.empty()) messages_[english] = table_entry(mo_file, word_at(mo_file, 16), i);
    }
}

std::string_view Catalogue::find(const char* one, const char* many, long count) const {
    const auto found = messages_.find(one);
    if (found == messages_.end()) return many == nullptr || count == 1 ? one : many;
    std::string_view forms = found->second;
    for (std::size_t skip = many == nullptr ? 0 : language_->plural_form(count); skip > 0; --skip)
        forms.remove_prefix(forms.find('\0') + 1);
    return first_form(forms);
}

}  // namespace gomoku::client
