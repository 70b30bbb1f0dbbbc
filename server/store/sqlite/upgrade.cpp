#include "server/store/sqlite/upgrade.hpp"

#include <fmt/core.h>
#include <spdlog/spdlog.h>

#include "server/store/data_folder.hpp"
#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/damaged_rows.hpp"
#include "server/store/sqlite/files/checked_vfs.hpp"
#include "server/store/sqlite/statements.hpp"

namespace gomoku::server {
namespace {

std::string uri_with_checksums(const std::filesystem::path& file) {
    std::string uri = "file:";
    for (const unsigned char byte : file.string()) uri += fmt::format("%{:02x}", byte);
    return uri + "?vfs=" + checked_vfs();
}

void make_upgraded_copy(SQLite::Database& old, const std::filesystem::path& draft) {
    write_private_file(draft, "");
    reserve_page_trailers(old);
    SQLite::Statement copy(old, "VACUUM INTO ?");
    copy.bind(1, uri_with_checksums(draft));
    copy.exec();

    Statements sql(connect_to(draft, Checksums::Present, SQLite::OPEN_READWRITE));
    // A draft that is cut short is thrown away.
    sql.database().exec("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA secure_delete = ON");
    migrate(sql.database(), migrations());
    const DamagedRows damaged = find_damaged_rows(sql, Checksums::None);
    for (const DamagedRow& room : damaged.rooms) {
        sql.run("UPDATE events SET checksum = NULL WHERE room = ?", room.number);
        spdlog::error("room number {} is damaged ({}), and will not open", room.number, room.why);
    }
    for (const DamagedRow& game : damaged.games) {
        sql.run("UPDATE games SET checksum = NULL WHERE number = ?", game.number);
        spdlog::error("game {} is damaged ({}), and is left out of lists", game.name, game.why);
    }
}

}  // namespace

void upgrade_to_checksums(std::unique_ptr<SQLite::Database> old, const std::filesystem::path& file) {
    if (const auto fault = first_fault(*old, "integrity_check")) report_damage(file, *fault);
    const std::filesystem::path target = std::filesystem::canonical(file);
    const std::filesystem::path draft = target.string() + ".upgrading";
    try {
        make_upgraded_copy(*old, draft);
        flush_to_disk(draft);
        // This removes the old log, which must never be taken for the copy's. It fails if the file is in use.
        if (old->execAndGet("PRAGMA journal_mode = DELETE").getString() != "delete")
            throw StoreFailure("cannot upgrade " + file.string() + " while its log is in use");
    } catch (const std::exception&) {
        std::filesystem::remove(draft);
        throw;
    }
    old.reset();
    flush_to_disk(target.parent_path());
    std::filesystem::rename(draft, target);
    flush_to_disk(target.parent_path());
}

}  // namespace gomoku::server
