#include "server/store/postgres/dialect.hpp"

#include <fmt/core.h>
#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>

namespace gomoku::server {
namespace {

constexpr char escape_mark = '\x01';

/// As in SQLite, a bare `?` is the one after the highest so far.
std::string with_numbered_parameters(std::string_view statement) {
    std::string numbered;
    int highest = 0;
    for (std::size_t mark = 0; (mark = statement.find('?')) != std::string_view::npos;) {
        int number = highest + 1;
        const char* rest = std::from_chars(statement.data() + mark + 1, statement.end(), number).ptr;
        highest = std::max(highest, number);
        numbered += fmt::format("{}${}", statement.substr(0, mark), number);
        statement = {rest, statement.end()};
    }
    return numbered.append(statement);
}

void erase_index_hints(std::string& statement) {
    constexpr std::string_view hint = " INDEXED BY ";
    for (std::size_t start = 0; (start = statement.find(hint)) != std::string::npos;)
        statement.erase(start, statement.find(' ', start + hint.size()) - start);
}

/// From "REPLACE INTO table (a, b) VALUES …".
std::string as_upsert(const std::string& statement) {
    constexpr std::string_view replace = "REPLACE INTO ";
    if (!statement.starts_with(replace)) return statement;
    const std::string rest = statement.substr(replace.size());
    const std::size_t open = rest.find(" (");
    const std::string columns = rest.substr(open + 2, rest.find(')') - open - 2);
    return fmt::format("INSERT INTO {} ON CONFLICT ON CONSTRAINT {}_pkey DO UPDATE SET ({}) = (excluded.{})",
                       rest, rest.substr(0, open), columns,
                       boost::replace_all_copy(columns, ", ", ", excluded."));
}

}  // namespace

std::string in_postgres_dialect(std::string_view statement) {
    std::string text = with_numbered_parameters(statement);
    erase_index_hints(text);
    boost::replace_all(text, "CROSS JOIN", "JOIN");
    boost::replace_all(text, "instr(", "strpos(");
    return as_upsert(text);
}

void append_escaped(std::string& stored, std::string_view text) {
    while (!text.empty()) {
        utf8proc_int32_t code_point = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &code_point);
        if (length > 0 && code_point > escape_mark) {
            stored += text.substr(0, length);
        } else {
            stored += fmt::format("{}{:02x}", escape_mark, static_cast<unsigned char>(text.front()));
        }
        text.remove_prefix(std::max<std::ptrdiff_t>(length, 1));
    }
}

std::string unescaped(std::string_view stored) {
    std::string text;
    for (std::size_t mark = 0; (mark = stored.find(escape_mark)) != std::string_view::npos;) {
        const std::string_view digits = stored.substr(mark + 1, 2);
        unsigned char byte = 0;
        std::from_chars(digits.begin(), digits.end(), byte, 16);
        text.append(stored.substr(0, mark)).push_back(static_cast<char>(byte));
        stored.remove_prefix(mark + 1 + digits.size());
    }
    return text.append(stored);
}

}  // namespace gomoku::server
