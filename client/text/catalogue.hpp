#pragma once

#include <locale>
#include <span>
#include <string_view>

namespace gomoku::client {

struct Language {
    std::string_view id;    ///< As gettext names it.
    std::string_view name;  ///< In the language itself.
};

/// English first.
std::span<const Language> languages();
/// The first language on offer that the environment asks for, by gettext's variables; else English.
const Language& system_language();
/// The system's for an id that is empty or unknown.
const Language& language_of(std::string_view id);

/// One language's messages, from a .mo file. The C library's gettext is not used, since it translates
/// nothing where the system has no locale generated, and can't safely change language while threads run.
class Catalogue {
public:
    /// With no file, it gives English.
    explicit Catalogue(const Language& language = languages().front(), std::string_view mo_file = {});

    /// The English where there is no translation. `many` is null for a message with no plural.
    std::string_view find(const char* one, const char* many, long count) const;

private:
    std::locale messages_ = std::locale::classic();  ///< Owns Boost.Locale's facet, if there is a file.
};

/// For tr(), which only the window's thread calls.
void use_catalogue(Catalogue catalogue);

}  // namespace gomoku::client
