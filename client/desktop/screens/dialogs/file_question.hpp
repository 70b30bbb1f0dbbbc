#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

namespace gomoku::client {

struct FileKind {
    std::string name;
    std::vector<std::string> extensions;  ///< In lower case, with the dot. None stands for every file.
};

/// What a file dialog asks, whether it is the desktop's or ours.
struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::vector<FileKind> kinds;  ///< The first is the usual one. For saving, each has one extension.
    std::string new_name;         ///< What is suggested for saving; empty for opening.

    bool is_saving() const { return !new_name.empty(); }
    /// The kind whose extension the path has, if any.
    const FileKind* kind_of(const std::filesystem::path& path) const {
        std::string extension = path.extension();
        for (char& c : extension) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
        for (const FileKind& kind : kinds) {
            if (std::ranges::count(kind.extensions, extension) > 0) return &kind;
        }
        return nullptr;
    }
};

}  // namespace gomoku::client
