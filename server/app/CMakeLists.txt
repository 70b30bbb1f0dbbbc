# A library of its own, so that a changed page only relinks. ccache would not notice the change.
add_library(gomoku_page_bundle STATIC page_bundle.cpp)
target_include_directories(gomoku_page_bundle PRIVATE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(gomoku_page_bundle PRIVATE GOMOKU_PAGE_BUNDLE="${GOMOKU_PAGE_BUNDLE}")
set_target_properties(gomoku_page_bundle PROPERTIES CXX_COMPILER_LAUNCHER "" UNITY_BUILD OFF)
set_source_files_properties(page_bundle.cpp PROPERTIES OBJECT_DEPENDS "${GOMOKU_PAGE_BUNDLE}")
add_dependencies(gomoku_page_bundle page)

gomoku_library(server SOURCES config.cpp metrics.cpp own_keys.cpp server.cpp
               USES gomoku_net gomoku_page_bundle gomoku_store gomoku_workers tomlplusplus::tomlplusplus)
gomoku_program(gomoku-server SOURCES main.cpp USES gomoku_server CLI11::CLI11)
