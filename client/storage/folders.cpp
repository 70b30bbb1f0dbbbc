#include "client/storage/folders.hpp"

#include <glib.h>

#include <string>

#include "common/files/save_file.hpp"

namespace gomoku::client {

namespace fs = std::filesystem;

namespace {

/// GLib passes on a relative path, which the XDG rules say to ignore: games would follow the current folder.
fs::path folder_in(const fs::path& xdg_folder, const char* under_home) {
    return (xdg_folder.is_absolute() ? xdg_folder : fs::path(g_get_home_dir()) / under_home) / "gomoku";
}

}  // namespace

fs::path config_folder() {
    return folder_in(g_get_user_config_dir(), ".config");
}

fs::path data_folder() {
    return folder_in(g_get_user_data_dir(), ".local/share");
}

void make_private_folder(const fs::path& folder) {
    if (g_mkdir_with_parents(folder.c_str(), 0700) != 0) return;
    std::error_code ignored;
    fs::permissions(folder, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove, ignored);
}

void make_contents_private(const fs::path& folder) {
    std::error_code error;
    for (fs::recursive_directory_iterator at(folder, error), end; !error && at != end; at.increment(error)) {
        if (std::error_code ignored; !at->is_symlink(ignored))
            fs::permissions(*at, fs::perms::group_all | fs::perms::others_all, fs::perm_options::remove,
                            ignored);
    }
}

std::optional<records::Notice> save_private_file(const fs::path& path, std::string_view bytes) {
    return files::save_file(path, bytes, files::Readers::OwnerOnly);
}

std::optional<fs::path> set_aside(const fs::path& path) {
    std::error_code error;
    fs::path kept = path.string() + ".damaged";
    for (int n = 2; fs::exists(kept, error); ++n) kept = path.string() + ".damaged-" + std::to_string(n);
    fs::rename(path, kept, error);
    return error ? std::nullopt : std::optional(kept);
}

}  // namespace gomoku::client
