#pragma once

namespace gomoku::server {

/// Shared boards. All else of theirs is in their rooms' events.
inline constexpr const char* schema_step_8 = R"sql(
    ALTER TABLE seats ADD COLUMN study_ms INTEGER;  -- the date on which the room became a shared board
    CREATE INDEX study_seats ON seats (player, study_ms) WHERE study_ms IS NOT NULL;
)sql";

}  // namespace gomoku::server
