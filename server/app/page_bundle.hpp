#pragma once

#include <string_view>

namespace gomoku::server {

/// The files of the page that was built with this program, as a Site reads them.
std::string_view page_bundle();

}  // namespace gomoku::server
