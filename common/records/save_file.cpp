#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <system_error>

#include "common/records/write.hpp"

namespace gomoku::records {
namespace {

namespace fs = std::filesystem;

std::string last_system_error() {
    return std::generic_category().message(errno);
}

bool write_all(int file, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        if (written > 0) bytes.remove_prefix(written);
    }
    return true;
}

/// Creates a file beside `target`, since a rename is atomic only within one file system.
int create_scratch(const fs::path& target, fs::path& scratch) {
    static std::atomic<unsigned> serial;
    while (true) {
        const std::string name = ".gomoku-" + std::to_string(::getpid()) + "-" + std::to_string(serial++);
        scratch = target.parent_path() / name;
        const int file = ::open(scratch.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
        if (file >= 0 || errno != EEXIST) return file;
    }
}

/// Makes the rename outlast a power cut, where the file system can.
void sync_folder(const fs::path& path) {
    const int folder = ::open(path.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (folder < 0) return;
    ::fsync(folder);
    ::close(folder);
}

}  // namespace

std::optional<std::string> save_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    fs::path target = fs::absolute(path, error);
    if (!error) target = fs::weakly_canonical(target, error);  // Write through a link, not over it.
    if (error) return error.message();

    struct stat old{};
    const bool exists = ::stat(target.c_str(), &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) return "it is not an ordinary file";
    if (exists && ::access(target.c_str(), W_OK) != 0) return last_system_error();

    fs::path scratch;
    const int file = create_scratch(target, scratch);
    if (file < 0) return last_system_error();
    if (exists) ::fchmod(file, old.st_mode & 0777);
    std::optional<std::string> failure;
    if (!write_all(file, bytes) || ::fsync(file) != 0) failure = last_system_error();
    if (::close(file) != 0 && !failure) failure = last_system_error();
    if (!failure && ::rename(scratch.c_str(), target.c_str()) != 0) failure = last_system_error();
    if (failure) {
        ::unlink(scratch.c_str());
    } else {
        sync_folder(target.parent_path());
    }
    return failure;
}

}  // namespace gomoku::records
