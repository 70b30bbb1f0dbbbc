gomoku_pytest(server_integration LABEL server)

# It is preloaded ahead of a sanitizer's run-time library, so it must not need one.
add_library(failing-sync MODULE failing_sync.cpp)
target_compile_options(failing-sync PRIVATE -fno-sanitize=all)
target_link_options(failing-sync PRIVATE -fno-sanitize=all)
set_target_properties(failing-sync PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
_gomoku_group(failing-sync server)
