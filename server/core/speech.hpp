#pragma once

#include "server/core/sessions.hpp"

/// The checks on text that others will read.
namespace gomoku::server {

/// Replaces a name or a chat line by its clean form, or refuses it as empty or too long.
Objection tidy_text(std::string& text, int most_chars, std::string_view what);

Objection check_not_muted(const Session& session);
/// Both, for a chat line.
Objection tidy_speech(const Session& session, Said& said, const Limits& limits);

}  // namespace gomoku::server
