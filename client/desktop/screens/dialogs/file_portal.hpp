#pragma once

#include <cstdint>
#include <stop_token>

#include "client/desktop/screens/dialogs/file_question.hpp"

namespace gomoku::client {

struct PortalAnswer {
    enum class Outcome : std::uint8_t { Chosen, Cancelled, NoPortal };

    Outcome outcome = Outcome::NoPortal;
    std::filesystem::path path;
    std::string kind;  ///< The name of the kind that was showing, if the desktop says.
};

/// Shows the desktop's own file dialog over the window with that id, through
/// org.freedesktop.portal.FileChooser. It returns only when the player has answered, so give it a thread.
/// Stopping closes the dialog.
PortalAnswer ask_portal(const FileQuestion& question, const std::string& window_id,
                        const std::stop_token& stop);

}  // namespace gomoku::client
