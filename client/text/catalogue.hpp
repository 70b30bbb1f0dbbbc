#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>

namespace gomoku::client {

struct Language {
    std::string_view id;    ///< As gettext names it.
    std::string_view name;  ///< In the language itself.
    std::size_t (*plural_form)(long count);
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
    /// The bytes must outlive it. Any that are not a .mo file make it empty.
    explicit Catalogue(const Language& language = languages().front(), std::string_view mo_file = {});

    /// The English where there is no translation. `many` is null for a message with no plural.
    std::string_view find(const char* one, const char* many, long count) const;

private:
    const Language* language_;
    std::unordered_map<std::string_view, std::string_view> messages_;
};

/// For tr(), which only the window's thread calls.
void use_catalogue(Catalogue catalogue);

}  // namespace gomoku::client
