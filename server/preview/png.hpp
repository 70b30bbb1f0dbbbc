#pragma once

#include <string>

#include "server/preview/canvas.hpp"

namespace gomoku::server {

std::string to_png(const Canvas& canvas);

}  // namespace gomoku::server
