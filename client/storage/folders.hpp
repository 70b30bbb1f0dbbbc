#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "common/records/notice.hpp"

/// The user's own folders, which no other user may read.
namespace gomoku::client {

/// Gomoku's folders by the XDG rules.
std::filesystem::path config_folder();
std::filesystem::path data_folder();

/// Makes the folder and any missing parents, and closes it to other users even if it was there already.
/// A failure shows when a file in it is written.
void make_private_folder(const std::filesystem::path& folder);
/// Closes all that is in the folder to other users, as the first release did not. Links are not followed.
void make_contents_private(const std::filesystem::path& folder);

/// Replaces the file whole or not at all. Returns the cause of a failure.
std::optional<records::Notice> save_private_file(const std::filesystem::path& path, std::string_view bytes);
/// Renames a damaged file or folder, and returns its new name.
std::optional<std::filesystem::path> set_aside(const std::filesystem::path& path);

}  // namespace gomoku::client
