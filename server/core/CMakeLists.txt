pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(icu REQUIRED IMPORTED_TARGET icu-i18n icu-uc)

gomoku_library(core
  SOURCES chore.cpp housekeeping.cpp hub.cpp journal.cpp previews.cpp reads.cpp running_clock.cpp
          secrets.cpp sessions.cpp speech.cpp
          export/cursor.cpp export/data_export.cpp export/entries.cpp export/piece_writer.cpp
          lobby/lobby.cpp lobby/lobby_chat.cpp lobby/lobby_feed.cpp lobby/lobby_requests.cpp lobby/matchmaker.cpp
          people/account_eraser.cpp people/accounts.cpp people/directory.cpp people/followers.cpp
          people/greeting.cpp people/look_alikes.cpp people/moderation.cpp people/password_guard.cpp
          people/password_job.cpp people/people.cpp people/person.cpp
          ratings/glicko.cpp ratings/ratings.cpp
          rooms/ai_seats.cpp rooms/announcer.cpp rooms/game_starter.cpp rooms/offers.cpp rooms/referee.cpp
          rooms/room.cpp rooms/room_codes.cpp rooms/room_log.cpp rooms/room_query.cpp rooms/room_requests.cpp
          rooms/room_view.cpp rooms/rooms.cpp rooms/settings_check.cpp
  USES gomoku_proto gomoku_engine fmt::fmt PkgConfig::sodium PkgConfig::icu)
