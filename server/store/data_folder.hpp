#pragma once

#include <array>
#include <filesystem>
#include <stdexcept>
#include <string_view>

namespace gomoku::server {

/// The names of a server's files.
struct DataFiles {
    std::filesystem::path folder;

    std::filesystem::path database() const { return folder / "gomoku.db"; }
    std::filesystem::path certificate() const { return folder / "certificate.pem"; }
    std::filesystem::path key() const { return folder / "key.pem"; }
    std::filesystem::path host_key() const { return folder / "host.key"; }
    std::filesystem::path host_key_sum() const { return folder / "host.key.sum"; }
    std::filesystem::path backups() const { return folder / "backups"; }
    /// It is there once the games are in PostgreSQL.
    std::filesystem::path moved_mark() const { return folder / "moved-to-database"; }

    std::array<std::filesystem::path, 4> keys() const {
        return {key(), certificate(), host_key(), host_key_sum()};
    }
};

class FolderInUse : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// A file that the server needs is damaged or closed to it, or forbids the start.
class UnusableFile : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Makes the folder if need be, and keeps other servers out of it for as long as it lives.
class FolderLock {
public:
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    static bool is_held(const std::filesystem::path& folder);

private:
    int descriptor_ = -1;
};

/// Throws for a link that leads nowhere, such as to a disk that is not mounted: it must not be replaced.
bool is_there(const std::filesystem::path& file);

/// A server on such a folder would serve the games as they were before the move.
void refuse_moved_folder(const DataFiles& files);

/// A new folder is readable by its owner alone; one that exists is left as it is.
void make_private_folder(const std::filesystem::path& folder);

/// Writes a file that only its owner can read. After a crash it is there whole or not at all.
void write_private_file(const std::filesystem::path& file, std::string_view content);

/// Waits until the file's content, or the folder's list of files, is on the disk.
void flush_to_disk(const std::filesystem::path& path);

}  // namespace gomoku::server
