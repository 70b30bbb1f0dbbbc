#include "tests/sim/memory_disk.hpp"

#include <algorithm>
#include <cstring>
#include <utility>
#include <vector>

namespace gomoku::sim {

struct DiskFile {
    struct Span {
        std::size_t offset;
        std::size_t size;
    };

    /// Makes permanent the truncation and those unsynced writes for which `survives()` is true.
    void settle(auto survives) {
        if (cut_to && survives()) synced.resize(std::min(*cut_to, synced.size()));
        for (const auto [offset, size] : unsynced) {
            const std::size_t end = std::min(offset + size, bytes.size());
            if (end <= offset || !survives()) continue;
            synced.resize(std::max(synced.size(), end));
            std::memcpy(&synced[offset], &bytes[offset], end - offset);
        }
        unsynced.clear();
        cut_to.reset();
    }

    std::string bytes;
    std::string synced;
    std::vector<Span> unsynced;
    std::optional<std::size_t> cut_to;  ///< The least size since the last sync.
    int lockers = 0;
    int mappers = 0;
    std::vector<std::vector<char>> shared_memory;
};

namespace {

/// What SQLite allocates for each file that it opens.
struct Handle : sqlite3_file {
    MemoryDisk* disk = nullptr;
    std::shared_ptr<DiskFile> file;
    bool is_locked = false;
    bool is_mapped = false;
};

Handle& handle_of(sqlite3_file* base) {
    return *static_cast<Handle*>(base);
}

MemoryDisk& disk_of(sqlite3_vfs* vfs) {
    return *static_cast<MemoryDisk*>(vfs->pAppData);
}

int read_bytes(sqlite3_file* base, void* into, int size, sqlite3_int64 offset) {
    const std::string& bytes = handle_of(base).file->bytes;
    auto* const out = static_cast<char*>(into);
    const std::size_t got = offset < std::ssize(bytes) ? bytes.copy(out, size, offset) : 0;
    std::fill(out + got, out + size, '\0');
    return std::cmp_equal(got, size) ? SQLITE_OK : SQLITE_IOERR_SHORT_READ;
}

int write_bytes(sqlite3_file* base, const void* from, int size, sqlite3_int64 offset) {
    if (!handle_of(base).disk->may_write()) return SQLITE_IOERR_WRITE;
    DiskFile& file = *handle_of(base).file;
    file.bytes.resize(std::max<std::size_t>(file.bytes.size(), offset + size));
    std::memcpy(&file.bytes[offset], from, size);
    file.unsynced.push_back({static_cast<std::size_t>(offset), static_cast<std::size_t>(size)});
    return SQLITE_OK;
}

int truncate_file(sqlite3_file* base, sqlite3_int64 size) {
    if (!handle_of(base).disk->may_write()) return SQLITE_IOERR_TRUNCATE;
    DiskFile& file = *handle_of(base).file;
    file.bytes.resize(size);
    file.cut_to = std::min<std::size_t>(file.cut_to.value_or(size), size);
    return SQLITE_OK;
}

int sync_file(sqlite3_file* base, int /*flags*/) {
    return handle_of(base).disk->sync(*handle_of(base).file) ? SQLITE_OK : SQLITE_IOERR_FSYNC;
}

int size_of_file(sqlite3_file* base, sqlite3_int64* size) {
    *size = std::ssize(handle_of(base).file->bytes);
    return SQLITE_OK;
}

/// A connection that closes deletes the log if it can lock the others out, so that much must be true.
int lock_file(sqlite3_file* base, int level) {
    Handle& handle = handle_of(base);
    if (!std::exchange(handle.is_locked, true)) ++handle.file->lockers;
    return level == SQLITE_LOCK_EXCLUSIVE && handle.file->lockers > 1 ? SQLITE_BUSY : SQLITE_OK;
}

int unlock_file(sqlite3_file* base, int level) {
    Handle& handle = handle_of(base);
    if (level == SQLITE_LOCK_NONE && std::exchange(handle.is_locked, false)) --handle.file->lockers;
    return SQLITE_OK;
}

int map_memory(sqlite3_file* base, int region, int size, int may_grow, void volatile** address) {
    Handle& handle = handle_of(base);
    if (!std::exchange(handle.is_mapped, true)) ++handle.file->mappers;
    auto& regions = handle.file->shared_memory;
    while (may_grow != 0 && std::ssize(regions) <= region) regions.emplace_back(size);
    *address = region < std::ssize(regions) ? regions[region].data() : nullptr;
    return SQLITE_OK;
}

int unmap_memory(sqlite3_file* base, int /*remove*/) {
    Handle& handle = handle_of(base);
    if (std::exchange(handle.is_mapped, false) && --handle.file->mappers == 0)
        handle.file->shared_memory.clear();
    return SQLITE_OK;
}

int close_file(sqlite3_file* base) {
    unlock_file(base, SQLITE_LOCK_NONE);
    handle_of(base).file.reset();
    return SQLITE_OK;
}

constexpr sqlite3_io_methods file_methods{
    .iVersion = 2,
    .xClose = close_file,
    .xRead = read_bytes,
    .xWrite = write_bytes,
    .xTruncate = truncate_file,
    .xSync = sync_file,
    .xFileSize = size_of_file,
    .xLock = lock_file,
    .xUnlock = unlock_file,
    .xCheckReservedLock = [](sqlite3_file*, int* reserved) { return *reserved = SQLITE_OK; },
    .xFileControl = [](sqlite3_file*, int, void*) { return SQLITE_NOTFOUND; },
    .xSectorSize = [](sqlite3_file*) { return 4096; },
    .xDeviceCharacteristics = [](sqlite3_file*) { return SQLITE_IOCAP_POWERSAFE_OVERWRITE; },
    .xShmMap = map_memory,
    .xShmLock = [](sqlite3_file*, int, int, int) { return SQLITE_OK; },
    .xShmBarrier = [](sqlite3_file*) {},
    .xShmUnmap = unmap_memory,
};

int open_file(sqlite3_vfs* vfs, const char* name, sqlite3_file* base, int flags, int* granted) {
    new (base) Handle{{&file_methods}, &disk_of(vfs), disk_of(vfs).open(name)};
    if (granted != nullptr) *granted = flags;
    return SQLITE_OK;
}

}  // namespace

MemoryDisk::MemoryDisk(Dice& dice) : dice_(dice), usual_vfs_(sqlite3_vfs_find(nullptr)), vfs_(*usual_vfs_) {
    vfs_.zName = "simulated";
    vfs_.pAppData = this;
    vfs_.szOsFile = sizeof(Handle);
    vfs_.xOpen = open_file;
    vfs_.xDelete = [](sqlite3_vfs* vfs, const char* name, int) {
        return disk_of(vfs).remove(name) ? SQLITE_OK : SQLITE_IOERR_DELETE;
    };
    vfs_.xAccess = [](sqlite3_vfs* vfs, const char* name, int, int* exists) {
        *exists = disk_of(vfs).has(name) ? 1 : 0;
        return SQLITE_OK;
    };
    sqlite3_vfs_register(&vfs_, 1);
}

MemoryDisk::~MemoryDisk() {
    sqlite3_vfs_unregister(&vfs_);
    sqlite3_vfs_register(usual_vfs_, 1);
}

bool MemoryDisk::goes_well(Trouble operation) {
    if (is_dead_) return false;
    if (!plan_ || (plan_->trouble != operation && plan_->trouble != Trouble::Death)) return true;
    if (plan_->after-- > 0) return true;
    is_dead_ = plan_->trouble == Trouble::Death;
    plan_.reset();
    return false;
}

bool MemoryDisk::sync(DiskFile& file) {
    if (!goes_well(Trouble::FailedSync)) return false;
    if (!ignores_syncs_) file.settle([] { return true; });
    return true;
}

void MemoryDisk::recover(bool power_was_lost) {
    is_dead_ = false;
    if (!power_was_lost) return;
    for (const auto& [name, file] : files_) {
        const std::size_t quarters_that_survive = dice_.below(5);
        file->settle([&] { return dice_.below(4) < quarters_that_survive; });
        file->bytes = file->synced;
    }
}

std::shared_ptr<DiskFile> MemoryDisk::open(const char* name) {
    if (name == nullptr) return std::make_shared<DiskFile>();
    std::shared_ptr<DiskFile>& file = files_[name];
    if (!file) file = std::make_shared<DiskFile>();
    return file;
}

bool MemoryDisk::has(const char* name) const {
    const auto found = files_.find(name);
    return found != files_.end() && !found->second->bytes.empty();
}

bool MemoryDisk::remove(const char* name) {
    if (!may_write()) return false;
    files_.erase(name);
    return true;
}

}  // namespace gomoku::sim
