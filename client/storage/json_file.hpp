#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace gomoku::client {

/// What went wrong with files. Each is worded when it is shown, since the language is itself in a file.
using FileProblems = std::vector<std::function<std::string()>>;

/// A versioned file that holds Preferences, a Keyring or PuzzleProgress, and that other windows may write
/// too. Nothing in it is ever lost: a damaged file is set aside, and one from a newer release is left alone.
template <class Content>
class JsonFile {
public:
    explicit JsonFile(std::filesystem::path path = {}) : path_(std::move(path)) {}

    /// Reads the file and changes nothing, even if it is damaged.
    std::optional<Content> peek() const;
    /// Gives the defaults if the file is missing or cannot be used.
    Content load(FileProblems& problems);
    /// Writes the keys that have changed since the last load or store.
    void store(const Content& content, FileProblems& problems);
    bool holds(const Content& content) const { return content == saved_; }

private:
    std::filesystem::path path_;  ///< Empty if the file must be left alone.
    Content saved_;
};

}  // namespace gomoku::client
