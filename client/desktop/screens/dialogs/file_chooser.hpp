#pragma once

#include "client/desktop/screens/dialogs/file_request.hpp"

namespace gomoku::client {

/// Asks in the desktop's own dialog, and in ours only where there is none.
ScreenPtr file_chooser(const App& app, FileRequest request);

}  // namespace gomoku::client
