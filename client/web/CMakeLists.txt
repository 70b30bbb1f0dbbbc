# The page is one bundle, which every preset shares and the server compiles in.
set(GOMOKU_PAGE_BUNDLE "${PROJECT_SOURCE_DIR}/build/web/site.bundle" CACHE INTERNAL "")

add_custom_command(OUTPUT "${GOMOKU_PAGE_BUNDLE}" COMMENT "Building the page"
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/build.sh" "-DGOMOKU_WERROR=${GOMOKU_WERROR}")
add_custom_target(page DEPENDS "${GOMOKU_PAGE_BUNDLE}")
