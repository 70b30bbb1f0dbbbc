#include "client/model/tr.hpp"

#include <fmt/format.h>
#include <libintl.h>

namespace gomoku::client {

std::string translate(const char* one, const char* many, long count, fmt::format_args blanks) {
    const char* domain = "gomoku";
    try {
        return fmt::vformat(many == nullptr ? dgettext(domain, one) : dngettext(domain, one, many, count),
                            blanks);
    } catch (const fmt::format_error&) {
        // A translation with a wrong blank must not close the window.
        return fmt::vformat(many == nullptr || count == 1 ? one : many, blanks);
    }
}

}  // namespace gomoku::client
