find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)

gomoku_library(store SOURCES data_folder.cpp schema.cpp event_format.cpp game_format.cpp database.cpp sqlite_archive.cpp
               sqlite_writer.cpp commit_thread.cpp backup.cpp
               USES gomoku_core ${SQLITECPP_LIBRARY} SQLite::SQLite3 Threads::Threads)
