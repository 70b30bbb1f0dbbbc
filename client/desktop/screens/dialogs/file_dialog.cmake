target_sources(gomoku_client_screens PRIVATE "${CMAKE_CURRENT_LIST_DIR}/file_dialog.cpp")
