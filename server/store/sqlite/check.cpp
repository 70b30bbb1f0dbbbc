#include "server/store/sqlite/check.hpp"

#include <fmt/core.h>

#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/damaged_rows.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {

Damage check_database(const std::filesystem::path& file, std::stop_token stop) try {
    const Checksums checksums = vet_files(file, Reader::BesideAServer);
    Statements sql(connect_to_inspect(file, checksums));
    interrupt_on(sql.database(), stop);
    vet_identity(sql.database(), file);

    Damage damage;
    const DamagedRows rows = find_damaged_rows(sql, checksums);
    for (const auto& [kind, damaged] : {std::pair{"room", &rows.rooms}, {"game", &rows.games}}) {
        for (const DamagedRow& row : *damaged) damage.add(kind, row);
    }

    // A damaged row may differ from its entry in an index, which has a checksum to vouch for it.
    const char* pragma =
        checksums == Checksums::Present && !damage.lines.empty() ? "quick_check" : "integrity_check";
    const auto fault = first_fault(sql.database(), pragma);
    if (!fault) return damage;
    damage.is_only_in_rows = false;
    const std::size_t lines_before = damage.lines.size();
    std::vector<std::string> tables;
    sql.each_row("SELECT name FROM sqlite_schema WHERE type = 'table'",
                 [&](const SQLite::Statement& row) { tables.push_back(row.getColumn(0).getString()); });
    for (const std::string& table : tables) {
        if (const auto own = first_fault(sql.database(), pragma, table))
            damage.lines.push_back(fmt::format("table {} is damaged: {}", table, *own));
    }
    if (damage.lines.size() == lines_before)
        damage.lines.push_back("the file's structure is damaged: " + *fault);
    return damage;
} catch (...) {
    report_failure(file);
}

}  // namespace gomoku::server
