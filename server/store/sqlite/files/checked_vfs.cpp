#include "server/store/sqlite/files/checked_vfs.hpp"

#include <sqlite3.h>

#include <cstring>

#include "server/store/sqlite/files/page_checksum.hpp"

namespace gomoku::server {
namespace {

struct CheckedFile : sqlite3_file {
    sqlite3_file* below;
    bool is_database;
    bool is_log;
};

CheckedFile& checked(sqlite3_file* file) {
    return *static_cast<CheckedFile*>(file);
}

template <auto Method, class... Arguments>
auto on_the_file_below(sqlite3_file* file, Arguments... arguments) {
    sqlite3_file* below = checked(file).below;
    return (below->pMethods->*Method)(below, arguments...);
}

template <auto Method, class... Arguments>
auto on_the_vfs_below(sqlite3_vfs* /*vfs*/, Arguments... arguments) {
    sqlite3_vfs* below = sqlite3_vfs_find(nullptr);
    return (below->*Method)(below, arguments...);
}

int read_unchecked(sqlite3_file* file, void* into, int size, sqlite3_int64 offset) {
    return on_the_file_below<&sqlite3_io_methods::xRead>(file, into, size, offset);
}

/// The log's own sum is blind to a page's trailer, so a power cut can leave a sound frame with an old
/// trailer.
bool frame_is_sound(sqlite3_file* log, sqlite3_int64 page_offset) {
    const sqlite3_int64 offset = page_offset - frame_header_bytes;
    LogHeader header{};
    LogFrame before{};
    LogFrame frame{};
    const bool is_first = offset == log_header_bytes;
    return read_unchecked(log, &header, log_header_bytes, 0) == SQLITE_OK &&
           (is_first ||
            read_unchecked(log, &before, frame_header_bytes, offset - frame_bytes) == SQLITE_OK) &&
           read_unchecked(log, &frame, frame_bytes, offset) == SQLITE_OK &&
           frame.follows(is_first ? header.checksum : before.checksum, header);
}

int read_page(sqlite3_file* file, Page& page, sqlite3_int64 offset) {
    const int outcome = read_unchecked(file, page.data(), page_bytes, offset);
    if (outcome != SQLITE_OK && outcome != SQLITE_IOERR_SHORT_READ) return outcome;
    const bool is_sound = has_its_checksum(page) || (checked(file).is_log && frame_is_sound(file, offset));
    return is_sound ? outcome : SQLITE_CORRUPT;
}

int read_checked(sqlite3_file* file, void* into, int size, sqlite3_int64 offset) {
    constexpr int database_header_bytes = 100;
    const CheckedFile& self = checked(file);
    if (size == page_bytes && (self.is_database || self.is_log))
        return read_page(file, *static_cast<Page*>(into), offset);
    if (!self.is_database || offset + size <= database_header_bytes)
        return read_unchecked(file, into, size, offset);

    // Newer releases of SQLite read parts of a long row's pages. Only a damaged header makes one read more.
    const sqlite3_int64 start = offset % page_bytes;
    if (start + size > page_bytes) return SQLITE_CORRUPT;
    Page page;
    const int outcome = read_page(file, page, offset - start);
    std::memcpy(into, &page[start], size);
    return outcome;
}

/// Pages have their checksums in the log already, so that it stays sound if another program moves it into the
/// database.
int write_checked(sqlite3_file* file, const void* from, int size, sqlite3_int64 offset) {
    const CheckedFile& self = checked(file);
    if (size != page_bytes || (!self.is_database && !self.is_log))
        return on_the_file_below<&sqlite3_io_methods::xWrite>(file, from, size, offset);
    Page page = *static_cast<const Page*>(from);
    if (self.is_database) clear_unused_space(page);
    set_checksum(page);
    return on_the_file_below<&sqlite3_io_methods::xWrite>(file, page.data(), size, offset);
}

int close_checked(sqlite3_file* file) {
    sqlite3_file* below = checked(file).below;
    const int outcome = below->pMethods != nullptr ? below->pMethods->xClose(below) : SQLITE_OK;
    sqlite3_free(below);
    file->pMethods = nullptr;
    return outcome;
}

// Version 2 has no memory mapping, which would go round the checks.
constexpr sqlite3_io_methods checked_methods{
    .iVersion = 2,
    .xClose = close_checked,
    .xRead = read_checked,
    .xWrite = write_checked,
    .xTruncate = on_the_file_below<&sqlite3_io_methods::xTruncate>,
    .xSync = on_the_file_below<&sqlite3_io_methods::xSync>,
    .xFileSize = on_the_file_below<&sqlite3_io_methods::xFileSize>,
    .xLock = on_the_file_below<&sqlite3_io_methods::xLock>,
    .xUnlock = on_the_file_below<&sqlite3_io_methods::xUnlock>,
    .xCheckReservedLock = on_the_file_below<&sqlite3_io_methods::xCheckReservedLock>,
    .xFileControl = on_the_file_below<&sqlite3_io_methods::xFileControl>,
    .xSectorSize = on_the_file_below<&sqlite3_io_methods::xSectorSize>,
    .xDeviceCharacteristics = on_the_file_below<&sqlite3_io_methods::xDeviceCharacteristics>,
    .xShmMap = on_the_file_below<&sqlite3_io_methods::xShmMap>,
    .xShmLock = on_the_file_below<&sqlite3_io_methods::xShmLock>,
    .xShmBarrier = on_the_file_below<&sqlite3_io_methods::xShmBarrier>,
    .xShmUnmap = on_the_file_below<&sqlite3_io_methods::xShmUnmap>};

int open_checked(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* flags_used) {
    sqlite3_vfs* vfs = sqlite3_vfs_find(nullptr);
    auto* below = static_cast<sqlite3_file*>(sqlite3_malloc(vfs->szOsFile));
    if (below == nullptr) return SQLITE_NOMEM;
    std::memset(below, 0, vfs->szOsFile);
    checked(file) = {
        {&checked_methods}, below, (flags & SQLITE_OPEN_MAIN_DB) != 0, (flags & SQLITE_OPEN_WAL) != 0};
    const int outcome = vfs->xOpen(vfs, name, below, flags, flags_used);
    if (outcome != SQLITE_OK) close_checked(file);
    return outcome;
}

}  // namespace

const char* checked_vfs() {
    static sqlite3_vfs vfs{.iVersion = 1,
                           .szOsFile = sizeof(CheckedFile),
                           .mxPathname = sqlite3_vfs_find(nullptr)->mxPathname,
                           .zName = "gomoku-checked",
                           .xOpen = open_checked,
                           .xDelete = on_the_vfs_below<&sqlite3_vfs::xDelete>,
                           .xAccess = on_the_vfs_below<&sqlite3_vfs::xAccess>,
                           .xFullPathname = on_the_vfs_below<&sqlite3_vfs::xFullPathname>,
                           .xRandomness = on_the_vfs_below<&sqlite3_vfs::xRandomness>,
                           .xSleep = on_the_vfs_below<&sqlite3_vfs::xSleep>,
                           .xCurrentTime = on_the_vfs_below<&sqlite3_vfs::xCurrentTime>};
    [[maybe_unused]] static const int registered = sqlite3_vfs_register(&vfs, 0);
    return vfs.zName;
}

}  // namespace gomoku::server
