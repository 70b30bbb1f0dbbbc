pkg_check_modules(gio REQUIRED IMPORTED_TARGET GLOBAL gio-2.0)

foreach(name file_browser file_chooser file_dialog file_portal file_request)
  target_sources(gomoku_client_screens PRIVATE "${CMAKE_CURRENT_LIST_DIR}/${name}.cpp")
endforeach()
target_link_libraries(gomoku_client_screens PRIVATE gomoku_files PkgConfig::gio)
