#include "client/text/tr.hpp"

#include <fmt/format.h>

#include "client/text/catalogue.hpp"

namespace gomoku::client {
namespace {

Catalogue& catalogue_in_use() {
    static Catalogue catalogue;
    return catalogue;
}

}  // namespace

void use_catalogue(Catalogue catalogue) {
    catalogue_in_use() = std::move(catalogue);
}

std::string translate(const char* one, const char* many, long count, fmt::format_args blanks) {
    try {
        return fmt::vformat(catalogue_in_use().find(one, many, count), blanks);
    } catch (const fmt::format_error&) {
        // A translation with a wrong blank must not close the window.
        return fmt::vformat(Catalogue().find(one, many, count), blanks);
    }
}

}  // namespace gomoku::client
