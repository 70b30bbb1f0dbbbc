pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)

gomoku_library(core SOURCES secrets.cpp journal.cpp sessions.cpp settings_check.cpp room.cpp room_view.cpp
               referee.cpp offers.cpp lobby.cpp announcer.cpp rooms.cpp hub.cpp room_requests.cpp
               glicko.cpp person.cpp people.cpp results.cpp password_job.cpp speech.cpp
               club/password_guard.cpp club/greeting.cpp club/accounts.cpp club/directory.cpp club/talk.cpp
               club/moderation.cpp club/matchmaker.cpp
               USES gomoku_proto gomoku_engine fmt::fmt PkgConfig::sodium)
