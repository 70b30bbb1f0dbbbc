gomoku_pytest(server_integration LABEL server)

# These are preloaded ahead of a sanitizer's run-time library, so they must not need one.
foreach(module failing-sync shifted-clocks)
  string(REPLACE - _ source ${module})
  add_library(${module} MODULE ${source}.cpp)
  target_compile_options(${module} PRIVATE -fno-sanitize=all)
  target_link_options(${module} PRIVATE -fno-sanitize=all)
  set_target_properties(${module} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  _gomoku_group(${module} server)
endforeach()
