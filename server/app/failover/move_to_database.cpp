#include "server/app/failover/move_to_database.hpp"

#include "server/app/backups/restore.hpp"
#include "server/app/failover/shared_keys.hpp"
#include "server/app/own_keys.hpp"
#include "server/store/postgres/copy.hpp"
#include "server/store/sqlite/backup.hpp"
#include "server/store/sqlite/sqlite_store.hpp"

namespace gomoku::server {
namespace {

/// It works on a checked backup, which it may migrate.
Moved move_by_way_of(const DataFiles& draft, Config config, const DatabaseUrl& url) {
    Damage damage = back_up({config.data}, draft);
    if (!damage.is_only_in_rows) throw std::runtime_error(damage.lines.back() + "; nothing was moved");
    open_sqlite_store(draft.database());
    config.data = draft.folder;
    certificate_for(config);
    host_key_for(config);
    return {copy_to_postgres(draft.database(), keys_in(draft), url), std::move(damage)};
}

}  // namespace

Moved move_to_database(const Config& config) try {
    const DatabaseUrl url(config.database);
    const DataFiles data{config.data};
    if (!is_there(data.database()))
        throw std::runtime_error("there is no database at " + data.database().string());
    const FolderLock lock(data.folder);
    refuse_unfinished_restore(data);
    vet_own_keys(config);

    const DataFiles draft{data.folder / "move.unfinished"};
    std::filesystem::remove_all(draft.folder);
    try {
        Moved moved = move_by_way_of(draft, config, url);
        write_private_file(data.moved_mark(), url.place() + "\n");
        std::filesystem::remove_all(draft.folder);
        return moved;
    } catch (const std::runtime_error&) {
        std::filesystem::remove_all(draft.folder);
        throw;
    }
} catch (const FolderInUse&) {
    throw std::runtime_error("a server is using " + config.data.string() + "; stop it first");
}

}  // namespace gomoku::server
