#include "proto/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

namespace gomoku::proto {
namespace {

bool breaks_the_line(utf8proc_int32_t code) {
    return (code >= '\t' && code <= '\r') || code == 0x85 || code == 0x2028 || code == 0x2029;
}

/// Spaces that Unicode does not fold to the plain one: Ogham's, and the Braille cell with no dots.
bool is_odd_blank(utf8proc_int32_t code) {
    return code == 0x1680 || code == 0x2800;
}

bool steers_direction(utf8proc_int32_t code) {
    return (code >= 0x202A && code <= 0x202E) || (code >= 0x2066 && code <= 0x206F) || code == 0x200E ||
           code == 0x200F || code == 0x061C;
}

bool is_visible(const utf8proc_property_t& property) {
    const int kind = property.category;
    return property.ignorable == 0 && kind != UTF8PROC_CATEGORY_ZS && kind != UTF8PROC_CATEGORY_CF &&
           kind != UTF8PROC_CATEGORY_MN && kind != UTF8PROC_CATEGORY_ME;
}

std::string mapped(std::string_view text, int options) {
    utf8proc_uint8_t* bytes = nullptr;
    const auto length = utf8proc_map(
        reinterpret_cast<const utf8proc_uint8_t*>(text.data()), static_cast<utf8proc_ssize_t>(text.size()),
        &bytes, static_cast<utf8proc_option_t>(options | UTF8PROC_STABLE | UTF8PROC_COMPOSE));
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
    return length < 0 ? std::string(text) : std::string(bytes, bytes + length);
}

}  // namespace

std::string clean_text(std::string_view text) {
    std::string clean;
    bool visible = false;
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             static_cast<utf8proc_ssize_t>(text.size()), &code);
        if (length <= 0) {
            text.remove_prefix(1);
            continue;
        }
        const utf8proc_property_t& property = *utf8proc_get_property(code);
        if (breaks_the_line(code) || is_odd_blank(code)) {
            clean += ' ';
        } else if (property.category != UTF8PROC_CATEGORY_CC && !steers_direction(code)) {
            // Other format characters stay: joiners and tags hold emoji and some scripts together.
            clean += text.substr(0, length);
            visible = visible || is_visible(property);
        }
        text.remove_prefix(length);
    }
    if (!visible) return {};
    clean.erase(clean.find_last_not_of(' ') + 1);
    clean.erase(0, clean.find_first_not_of(' '));
    return clean;
}

std::string folded_name(std::string_view name) {
    std::string folded = clean_text(mapped(name, UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE));
    std::erase(folded, ' ');
    return folded;
}

std::string composed(std::string_view utf8) {
    return mapped(utf8, 0);
}

std::size_t count_code_points(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](char byte) { return (byte & 0xC0) != 0x80; });
}

}  // namespace gomoku::proto
