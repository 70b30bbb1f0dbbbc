#pragma once

#include <map>
#include <string>

#include "server/store/sql/sql.hpp"

namespace gomoku::server {

/// The keys that all of a database's servers have, by the names of their files.
using SharedKeys = std::map<std::string, std::string>;

inline SharedKeys read_keys(Sql& sql) {
    const auto read = [](Row& row) { return std::pair{row.text(), row.text()}; };
    const auto rows = sql.all(read, "SELECT name, content FROM server_keys");
    return {rows.begin(), rows.end()};
}

inline void store_keys(Sql& sql, const SharedKeys& keys) {
    for (const auto& [name, content] : keys)
        sql.run("REPLACE INTO server_keys (name, content) VALUES (?, ?)", name, content);
}

}  // namespace gomoku::server
