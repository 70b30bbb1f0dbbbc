#include "server/app/backups/restore.hpp"

#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include "server/app/backups/backup_shelf.hpp"
#include "server/app/own_keys.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/vetting.hpp"
#include "server/workers/clocks.hpp"

namespace gomoku::server {
namespace {

namespace fs = std::filesystem;

/// The checked copy has this name while files are being exchanged.
DataFiles incoming_of(const DataFiles& data) {
    return {data.folder / "restoring"};
}

/// The old files gather here. Once it has gone, the new ones may move in.
fs::path outgoing_of(const DataFiles& copy) {
    return copy.folder / "replaced";
}

std::vector<fs::path> entries_of(const fs::path& folder) {
    return {fs::directory_iterator(folder), fs::directory_iterator()};
}

void require_backup(const DataFiles& backup, const DataFiles& data) {
    const std::string name = backup.folder.string();
    std::error_code ignored;
    if (::access(name.c_str(), R_OK | X_OK) != 0 && errno == EACCES && !fs::is_regular_file(name, ignored)) {
        throw std::runtime_error(fmt::format(
            "user {0} may not read {1}; give it to them, as with chown -R {0}", ::geteuid(), name));
    }
    if (!fs::is_directory(backup.folder))
        throw std::runtime_error(name +
                                 " is not a folder; name the folder that holds the backup's gomoku.db");
    if (fs::exists(data.folder) && fs::equivalent(backup.folder, data.folder))
        throw std::runtime_error(name + " is the data folder itself; name a backup");
    if (fs::exists(backup.database())) return;
    const auto newest = BackupShelf(backup.folder).newest(date_now());
    throw std::runtime_error(
        fmt::format("{} has no gomoku.db{}", name,
                    newest ? "; the newest backup in it is " + newest->folder.string() : ""));
}

/// Root restores for a service, which has a user of its own.
void give_to_owner_of(const fs::path& model, const fs::path& folder) {
    struct stat status{};
    if (::stat(model.c_str(), &status) != 0 || status.st_uid == ::geteuid()) return;
    std::vector<fs::path> paths = entries_of(folder);
    paths.push_back(folder);
    for (const fs::path& path : paths) {
        if (::lchown(path.c_str(), status.st_uid, status.st_gid) != 0)
            throw std::system_error(errno, std::generic_category(), "cannot hand over " + path.string());
    }
}

Damage bring_in_checked_copy(const DataFiles& backup, const DataFiles& data, bool uses_own_certificate) {
    const DataFiles copy{data.folder / "restore.unfinished"};
    fs::remove_all(copy.folder);
    try {
        Damage damage = back_up(backup, copy);
        if (!damage.is_only_in_rows) throw std::runtime_error(damage.lines.back());
        if (drop_damaged_keys(copy, uses_own_certificate))
            damage.lines.emplace_back(
                "a key or the certificate is damaged, so the data folder keeps its own");
        make_private_folder(outgoing_of(copy));
        give_to_owner_of(data.folder, copy.folder);
        flush_to_disk(copy.folder);
        fs::rename(copy.folder, incoming_of(data).folder);
        return damage;
    } catch (const std::runtime_error& error) {
        fs::remove_all(copy.folder);
        throw std::runtime_error(
            fmt::format("{} was not restored: {}", backup.folder.string(), error.what()));
    }
}

/// A key goes with its partner, and a database with its log.
bool is_replaced(const fs::path& file, const DataFiles& data) {
    const DataFiles incoming = incoming_of(data);
    if (file == data.key() || file == data.certificate()) return fs::exists(incoming.key());
    if (file == data.host_key() || file == data.host_key_sum()) return fs::exists(incoming.host_key());
    return file.string().starts_with(data.database().string());
}

std::optional<fs::path> move_old_files_out(const DataFiles& data) {
    const fs::path outgoing = outgoing_of(incoming_of(data));
    if (!fs::exists(outgoing)) return std::nullopt;
    for (const fs::path& file : entries_of(data.folder)) {
        if (is_replaced(file, data)) fs::rename(file, outgoing / file.filename());
    }
    if (fs::is_empty(outgoing)) {
        fs::remove(outgoing);
        return std::nullopt;
    }
    flush_to_disk(outgoing);
    const std::string name = "replaced-" + folder_name_for(date_now());
    fs::path kept = data.folder / name;
    for (int number = 2; fs::exists(kept); ++number) kept = data.folder / fmt::format("{}-{}", name, number);
    fs::rename(outgoing, kept);
    return kept;
}

/// Run again after an interruption, it goes on where it was.
std::optional<fs::path> exchange_files(const DataFiles& data) {
    const fs::path incoming = incoming_of(data).folder;
    flush_to_disk(data.folder);
    auto replaced = move_old_files_out(data);
    flush_to_disk(data.folder);
    for (const fs::path& file : entries_of(incoming)) fs::rename(file, data.folder / file.filename());
    flush_to_disk(data.folder);
    fs::remove(incoming);
    flush_to_disk(data.folder);
    return replaced;
}

}  // namespace

Restored restore(const DataFiles& backup, const DataFiles& data, bool uses_own_certificate) try {
    require_backup(backup, data);
    const FolderLock lock(data.folder);
    const auto replaced_earlier = fs::exists(incoming_of(data).folder) ? exchange_files(data) : std::nullopt;
    Damage damage = bring_in_checked_copy(backup, data, uses_own_certificate);
    const auto replaced = exchange_files(data);
    return {std::move(damage), replaced_earlier ? replaced_earlier : replaced};
} catch (const FolderInUse&) {
    throw std::runtime_error("a server is using " + data.folder.string() + "; stop it first");
}

void refuse_lost_database(const DataFiles& data, const fs::path& backups) {
    if (is_there(data.database()) || !BackupShelf(backups).newest(date_now())) return;
    throw NeedsRestoring(fmt::format("{} is missing, and a new one is made only once {} has been moved away",
                                     data.database().string(), backups.string()));
}

void refuse_unfinished_restore(const DataFiles& data) {
    if (!fs::exists(incoming_of(data).folder)) return;
    throw UnusableFile("a restore into " + data.folder.string() + " was interrupted; run --restore again");
}

}  // namespace gomoku::server
