#pragma once

#include <functional>
#include <string>

#include "client/desktop/screens/screens.hpp"

namespace gomoku::client {

/// Asks which encoding to reopen a file as. Encodings go by iconv's names, and an empty one is automatic.
ScreenPtr encoding_dialog(std::string current, std::function<void(App&, const std::string&)> on_choice);

}  // namespace gomoku::client
