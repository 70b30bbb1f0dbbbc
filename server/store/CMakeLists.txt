find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)

gomoku_library(store SOURCES data_folder.cpp event_format.cpp game_format.cpp
                             sqlite/backup.cpp sqlite/database.cpp sqlite/log_control.cpp sqlite/schema.cpp
                             sqlite/sqlite_archive.cpp sqlite/sqlite_store.cpp
               USES gomoku_core ${SQLITECPP_LIBRARY} SQLite::SQLite3 spdlog::spdlog Threads::Threads)
