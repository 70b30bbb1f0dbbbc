#include "server/store/sqlite/vetting.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/core.h>
#include <spdlog/spdlog.h>
#include <sqlite3.h>

#include <fstream>
#include <utility>

#include "server/store/data_folder.hpp"
#include "server/store/sqlite/files/log_check.hpp"
#include "server/store/sqlite/files/log_format.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

constexpr int first_version_with_checksums = 4;
// Above this, reading every page would make start-up grow with the number of games.
constexpr std::int64_t most_bytes_checked_at_start = 2L * 1024 * 1024;

std::int64_t number_from(SQLite::Database& database, const std::string& query) {
    return database.execAndGet(query).getInt64();
}

bool is_damage(const SQLite::Exception& error) {
    const int code = error.getErrorCode() & 0xFF;
    return code == SQLITE_CORRUPT || code == SQLITE_NOTADB;
}

void refuse_if_newer(const fs::path& file, std::int64_t version) {
    if (std::cmp_less_equal(version, migrations().size())) return;
    throw StoreFailure(
        fmt::format("{} is from a newer release (version {}; this one reads up to {}), so upgrade",
                    file.string(), version, migrations().size()));
}

void refuse_remains_of(const fs::path& file) {
    for (const char* ending : {"-wal", "-shm", ".unfinished"}) {
        if (!fs::exists(file.string() + ending)) continue;
        throw NeedsRestoring(fmt::format(
            "{0} is missing or empty, but {0}{1} is there; all was left as it is", file.string(), ending));
    }
}

/// Walks down both edges of the trees that every request uses.
void probe_tables(SQLite::Database& database) {
    for (const auto& [table, key] : {std::pair{"players", "id"},
                                     {"tokens", "sha256"},
                                     {"rooms", "id"},
                                     {"rooms", "code"},
                                     {"seats", "room"},
                                     {"events", "rowid"},
                                     {"events", "room"}}) {
        for (const char* edge : {"min", "max"})
            database.exec(fmt::format("SELECT {}({}) FROM {}", edge, key, table));
    }
}

}  // namespace

Checksums vet_files(const fs::path& file, Reader reader) {
    if (!is_there(file) || fs::is_empty(file)) {
        refuse_remains_of(fs::weakly_canonical(file));
        return Checksums::Present;
    }
    std::array<std::uint8_t, 100> header{};
    std::ifstream(file, std::ios::binary).read(reinterpret_cast<char*>(header.data()), header.size());
    const std::uint32_t version = big_endian(Bytes(header).subspan(60, 4));
    // A newer release may have other checksums, which must not pass for damage.
    if (big_endian(Bytes(header).subspan(68, 4)) == application_id) refuse_if_newer(file, version);

    // SQLite keeps the log beside the file that a link leads to.
    const fs::path target = fs::canonical(file);
    const std::string log = target.string() + "-wal";
    // A backup and a stopped server's database have no log, so this is one that was copied over a crashed
    // folder.
    const bool uses_a_log = header[18] != 1;
    if (!uses_a_log && fs::exists(log) && !fs::is_empty(log)) {
        throw NeedsRestoring(fmt::format("{} belongs to another database; all was left as it is", log));
    }
    // A running server may start its log over while it is read. It checks the pages there as it uses them.
    const auto is_at_rest = [&] {
        return reader == Reader::TheServer || !FolderLock::is_held(file.parent_path());
    };
    if (log_has_lost_commits(target) && is_at_rest())
        report_damage(log, "stored changes are missing from it");
    // Another program that reads a crashed folder moves the log into the database, so this proves no loss.
    if (header[18] == 2 && version >= first_version_with_checksums && !fs::exists(log) &&
        !fs::exists(target.string() + "-journal") && is_at_rest()) {
        spdlog::warn(
            "{} is from a crashed or running server; if {} was removed, the latest changes went with it",
            file.string(), log);
    }

    // Either sign will do, so that one damaged byte cannot turn the checks off.
    const bool reserves_bytes = header[20] != 0;
    return reserves_bytes || version >= first_version_with_checksums ? Checksums::Present : Checksums::None;
}

void vet_identity(SQLite::Database& database, const fs::path& file) {
    const std::int64_t version = number_from(database, "PRAGMA user_version");
    if (number_from(database, "PRAGMA application_id") != application_id || version < 1)
        throw StoreFailure(file.string() + " is not a Gomoku database; it was left as it is");
    refuse_if_newer(file, version);
}

void vet_pages(SQLite::Database& database, const fs::path& file) {
    if (number_from(database, "PRAGMA page_count") * page_bytes > most_bytes_checked_at_start) {
        probe_tables(database);
    } else if (const auto fault = first_fault(database, "quick_check")) {
        report_damage(file, *fault);
    }
}

std::optional<std::string> first_fault(SQLite::Database& database, std::string_view pragma,
                                       std::string_view table) {
    try {
        const std::string verdict =
            database.execAndGet(fmt::format("PRAGMA {}({})", pragma, table.empty() ? "1" : table))
                .getString();
        if (verdict == "ok") return std::nullopt;
        return verdict.substr(verdict.rfind('\n') + 1);
    } catch (const SQLite::Exception& error) {
        if (!is_damage(error)) throw;
        return error.what();
    }
}

void report_damage(const fs::path& file, std::string_view detail) {
    throw NeedsRestoring(fmt::format("{} is damaged ({}); it was left as it is", file.string(), detail));
}

void report_failure(const fs::path& file) {
    try {
        throw;
    } catch (const DamagedData& damage) {
        report_damage(file, damage.what());
    } catch (const SQLite::Exception& error) {
        if (is_damage(error)) report_damage(file, error.what());
        throw StoreFailure(fmt::format("cannot use {}: {}", file.string(), error.what()));
    }
}

}  // namespace gomoku::server
