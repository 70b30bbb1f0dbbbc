#pragma once

#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>

namespace gomoku::testing {

/// A new folder, removed with all that is in it. In memory where possible, since tests commit often.
class ScratchFolder {
public:
    ScratchFolder() {
        const bool in_memory = std::filesystem::is_directory("/dev/shm");
        std::string name =
            (in_memory ? "/dev/shm" : std::filesystem::temp_directory_path()) / "gomoku-XXXXXX";
        if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
        path_ = name;
    }
    ~ScratchFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;

    const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(const std::string& name) const { return path_ / name; }

private:
    std::filesystem::path path_;
};

}  // namespace gomoku::testing
