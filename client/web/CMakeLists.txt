# The page is one bundle, which every preset shares and the server compiles in.
set(root "${PROJECT_SOURCE_DIR}")
set(GOMOKU_PAGE_BUNDLE "${root}/build/web/site.bundle" CACHE INTERNAL "")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${root}/client/web/*" "${root}/client/text/*" "${root}/common/*")
list(FILTER sources EXCLUDE REGEX "[.]generated[.]ts$")

add_custom_command(OUTPUT "${GOMOKU_PAGE_BUNDLE}" COMMENT "Building the page"
                   COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/build.sh"
                   DEPENDS ${sources} "${root}/package-lock.json" "${root}/tsconfig.json" "${root}/proto/schema.json"
                           "${root}/client/desktop/assets/puzzles.txt" "${root}/client/desktop/assets/gomoku.svg")
add_custom_target(page DEPENDS "${GOMOKU_PAGE_BUNDLE}")
