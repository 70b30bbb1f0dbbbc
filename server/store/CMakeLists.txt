find_package(SQLite3 REQUIRED)
find_library(SQLITECPP_LIBRARY SQLiteCpp REQUIRED)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

gomoku_library(store
  SOURCES data_folder.cpp event_format.cpp game_format.cpp replay.cpp
          sql/batch_writes.cpp sql/event_erasure.cpp sql/invitation_table.cpp sql/moderation_reads.cpp
          sql/moderation_writes.cpp sql/personal_reads.cpp sql/player_writes.cpp sql/rating_tables.cpp
          sql/room_writes.cpp sql/row_checksum.cpp sql/shared_reads.cpp sql/sql_archive.cpp
          sql/tournament_tables.cpp
          sqlite/backup.cpp sqlite/check.cpp sqlite/connection.cpp sqlite/damaged_rows.cpp sqlite/database.cpp
          sqlite/schema.cpp sqlite/sqlite_store.cpp sqlite/statements.cpp sqlite/upgrade.cpp sqlite/vetting.cpp
          sqlite/files/checked_vfs.cpp sqlite/files/log_check.cpp sqlite/files/log_control.cpp
          sqlite/files/log_format.cpp sqlite/files/page_checksum.cpp sqlite/files/row_checksum.cpp
  USES gomoku_core Boost::headers ${SQLITECPP_LIBRARY} SQLite::SQLite3 PkgConfig::xxhash spdlog::spdlog
       Threads::Threads)
