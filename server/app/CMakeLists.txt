# A library of its own, so that a changed page only relinks. ccache would not notice the change.
add_library(gomoku_page_bundle STATIC page_bundle.cpp)
target_include_directories(gomoku_page_bundle PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gomoku_page_bundle PRIVATE GOMOKU_PAGE_BUNDLE="${GOMOKU_PAGE_BUNDLE}")
set_target_properties(gomoku_page_bundle PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
set_source_files_properties(page_bundle.cpp PROPERTIES OBJECT_DEPENDS "${GOMOKU_PAGE_BUNDLE}")
add_dependencies(gomoku_page_bundle page)

pkg_check_modules(qrencode REQUIRED IMPORTED_TARGET libqrencode)

gomoku_library(server
  SOURCES certificate_watch.cpp config.cpp invitations.cpp loaded_settings.cpp metrics.cpp own_keys.cpp public_url.cpp
          reach_switch.cpp server.cpp terminal_qr_code.cpp
          backups/backup_schedule.cpp backups/backup_shelf.cpp backups/restore.cpp
  USES gomoku_net gomoku_page_bundle gomoku_reach gomoku_store gomoku_workers Boost::url PkgConfig::qrencode
       tomlplusplus::tomlplusplus)
gomoku_program(gomoku-server
  SOURCES command_line.cpp main.cpp signals.cpp
          failover/failover_server.cpp failover/move_to_database.cpp failover/shared_keys.cpp
  USES gomoku_postgres gomoku_server gomoku_thinking CLI11::CLI11)
