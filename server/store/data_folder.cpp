#include "server/store/data_folder.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>

namespace gomoku::server {
namespace {

/// Another folder would be free of these, but not of a full disk or a lack of descriptors.
constexpr std::array faults_of_the_path{EACCES, EEXIST, EISDIR, ELOOP, ENOENT, ENOTDIR, EPERM};

[[noreturn]] void fail_on(const std::string& what, const std::filesystem::path& path, int error) {
    const std::system_error failure(error, std::generic_category(), "cannot " + what + " " + path.string());
    if (std::ranges::count(faults_of_the_path, error) > 0) throw UnusableFile(failure.what());
    throw std::system_error(failure);
}

}  // namespace

bool is_there(const std::filesystem::path& file) {
    if (std::filesystem::exists(file)) return true;
    if (std::filesystem::is_symlink(file)) fail_on("follow the link", file, ENOENT);
    return false;
}

void refuse_moved_folder(const DataFiles& files) {
    if (!is_there(files.moved_mark())) return;
    throw UnusableFile("the games of " + files.folder.string() +
                       " were moved, so give --database; to go back to them as they were then, delete " +
                       files.moved_mark().string());
}

void make_private_folder(const std::filesystem::path& folder) {
    std::error_code error;
    if (std::filesystem::create_directories(folder, error)) {
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, error);
    }
    if (error) fail_on("make the folder", folder, error.value());
}

FolderLock::FolderLock(const std::filesystem::path& folder) {
    make_private_folder(folder);
    // The lock is on the folder itself, so a server that is turned away writes nothing there.
    descriptor_ = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor_ < 0) fail_on("open the folder", folder, errno);
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) == 0) return;
    const int error = errno;
    ::close(descriptor_);
    if (error == EWOULDBLOCK) {
        throw FolderInUse("another server is using " + folder.string() + "; give this one its own --data");
    }
    fail_on("lock", folder, error);
}

FolderLock::~FolderLock() {
    ::close(descriptor_);
}

bool FolderLock::is_held(const std::filesystem::path& folder) {
    const int descriptor = ::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor < 0) fail_on("open the folder", folder, errno);
    const bool is_held = ::flock(descriptor, LOCK_SH | LOCK_NB) != 0;
    ::close(descriptor);
    return is_held;
}

void flush_to_disk(const std::filesystem::path& path) {
    const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) fail_on("open", path, errno);
    const int error = ::fsync(descriptor) == 0 ? 0 : errno;
    ::close(descriptor);
    if (error != 0) fail_on("write", path, error);
}

void write_private_file(const std::filesystem::path& file, std::string_view content) {
    const std::filesystem::path draft = file.string() + ".new";
    const int descriptor = ::open(draft.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, S_IRUSR | S_IWUSR);
    if (descriptor < 0) fail_on("write", file, errno);
    errno = ENOSPC;  // What a short write means.
    const bool whole =
        ::write(descriptor, content.data(), content.size()) == static_cast<ssize_t>(content.size());
    const int error = errno;
    ::close(descriptor);
    if (!whole) {
        ::unlink(draft.c_str());
        fail_on("write", file, error);
    }
    flush_to_disk(draft);
    std::filesystem::rename(draft, file);
    flush_to_disk(std::filesystem::absolute(file).parent_path());
}

}  // namespace gomoku::server
