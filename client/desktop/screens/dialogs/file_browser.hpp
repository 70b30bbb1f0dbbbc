#pragma once

#include "client/desktop/screens/dialogs/file_request.hpp"

namespace gomoku::client {

/// Our own file dialog, for a desktop that has none.
ScreenPtr file_browser(FileRequest request);

}  // namespace gomoku::client
