#include "server/store/postgres/database_url.hpp"

#include <libpq-fe.h>

#include <algorithm>
#include <map>
#include <memory>
#include <stdexcept>

namespace gomoku::server {
namespace {

[[noreturn]] void refuse_url() {
    throw std::runtime_error(
        "the database must be a URL such as postgresql://user:password@host:5432/name; within its parts, "
        "write "
        "@ as %40, / as %2F, ? as %3F and % as %25");
}

/// Otherwise libpq would take a part of the password for the host or the database, and name that in errors.
bool ends_its_password_plainly(std::string_view after_scheme) {
    const std::size_t at = after_scheme.rfind('@');
    return at == std::string_view::npos || at == after_scheme.find_first_of("@/?");
}

}  // namespace

DatabaseUrl::DatabaseUrl(std::string text) : text_(std::move(text)) {
    if (!text_.starts_with("postgresql://") && !text_.starts_with("postgres://")) refuse_url();
    if (!ends_its_password_plainly(std::string_view(text_).substr(text_.find("//") + 2))) refuse_url();
    // libpq's own message would quote the URL.
    const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
        PQconninfoParse(text_.c_str(), nullptr), PQconninfoFree);
    if (!options) refuse_url();

    std::map<std::string, std::string> parts;
    for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
        if (option->val != nullptr) parts[option->keyword] = option->val;
    }
    const std::string& port = parts["port"];
    if (port.find_first_not_of("0123456789,") != std::string::npos) refuse_url();
    place_ = "postgresql://" + parts["host"] + (port.empty() ? "" : ":" + port) + "/" + parts["dbname"];
}

}  // namespace gomoku::server
