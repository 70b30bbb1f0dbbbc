#include "client/storage/folder_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>

namespace gomoku::client {

FolderLock::FolderLock(const std::filesystem::path& folder)
    : file_(open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600)) {
    if (file_ < 0 || flock(file_, LOCK_EX | LOCK_NB) != 0) error_ = {errno, std::generic_category()};
}

FolderLock::~FolderLock() {
    if (file_ >= 0) close(file_);
}

}  // namespace gomoku::client
