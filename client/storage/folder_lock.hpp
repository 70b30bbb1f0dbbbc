#pragma once

#include <filesystem>
#include <system_error>

namespace gomoku::client {

/// Keeps every other window out of a folder, until it is destroyed or its process ends.
class FolderLock {
public:
    /// It never waits: error() says whether the folder was had.
    explicit FolderLock(const std::filesystem::path& folder);
    ~FolderLock();
    FolderLock(const FolderLock&) = delete;
    FolderLock& operator=(const FolderLock&) = delete;

    /// It is operation_would_block if another window holds the folder.
    std::error_code error() const { return error_; }

private:
    int file_;
    std::error_code error_;
};

}  // namespace gomoku::client
