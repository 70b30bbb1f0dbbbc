#pragma once

#include <filesystem>
#include <string>

#include "client/desktop/ui/canvas.hpp"

namespace gomoku::client::ui {

/// Reads a PNG, JPEG or BMP, turned the way its camera was held. Null if it can't. Any thread may call it.
Picture read_picture(const std::filesystem::path& path);
std::string png_of(const Picture& picture);

}  // namespace gomoku::client::ui
