#include "server/store/sqlite/files/log_control.hpp"

#include <SQLiteCpp/SQLiteCpp.h>
#include <sqlite3.h>
#include <sys/mman.h>

#include "server/store/sqlite/connection.hpp"
#include "server/store/sqlite/files/log_format.hpp"

namespace gomoku::server {
namespace {

sqlite3_file* file_of(SQLite::Database& database, int which) {
    sqlite3_file* file = nullptr;
    sqlite3_file_control(database.getHandle(), "main", which, static_cast<void*>(&file));
    return file;
}

/// SQLite never syncs the index, but a start compares the log with it. It is synced before the log shrinks,
/// so that a power cut cannot leave an index that promises more than the log holds.
const LogIndexHeader* synced_index(SQLite::Database& database) {
    sqlite3_file* file = file_of(database, SQLITE_FCNTL_FILE_POINTER);
    volatile void* mapped = nullptr;
    if (file->pMethods->xShmMap(file, 0, log_index_region_bytes, 0, &mapped) != SQLITE_OK) return nullptr;
    void* index = const_cast<void*>(mapped);
    ::msync(index, sizeof(LogIndexHeader), MS_SYNC);
    return static_cast<const LogIndexHeader*>(index);
}

bool run_checkpoint(SQLite::Database& database, int mode) {
    return sqlite3_wal_checkpoint_v2(database.getHandle(), nullptr, mode, nullptr, nullptr) == SQLITE_OK;
}

}  // namespace

bool empty_the_log(SQLite::Database& database) {
    // A backup may be reading the log, and no commit is to wait for that.
    constexpr int patience_ms = 20;
    database.setBusyTimeout(patience_ms);
    const bool emptied = run_checkpoint(database, SQLITE_CHECKPOINT_FULL) &&
                         synced_index(database) != nullptr &&
                         run_checkpoint(database, SQLITE_CHECKPOINT_TRUNCATE);
    database.setBusyTimeout(busy_timeout_ms);
    return emptied;
}

bool cut_uncommitted_frames(SQLite::Database& database) {
    const LogIndexHeader* index = synced_index(database);
    if (index == nullptr) return false;
    const std::int64_t frames = index->committed_frames;
    sqlite3_file* log = file_of(database, SQLITE_FCNTL_JOURNAL_POINTER);
    return log->pMethods->xTruncate(log, frames == 0 ? 0 : log_header_bytes + frames * frame_bytes) ==
               SQLITE_OK &&
           log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) == SQLITE_OK;
}

}  // namespace gomoku::server
