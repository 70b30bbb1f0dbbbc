# The archive, so that no install needs another package.
find_library(LEMON_ARCHIVE liblemon.a REQUIRED)

# LEMON's headers don't compile as C++20, so this is a target of its own, without the precompiled header.
add_library(gomoku_matching STATIC matching.cpp)
target_include_directories(gomoku_matching PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(gomoku_matching PRIVATE "${LEMON_ARCHIVE}")
set_target_properties(gomoku_matching PROPERTIES CXX_STANDARD 17 COMPILE_WARNING_AS_ERROR ${GOMOKU_WERROR})

gomoku_library(pairing
  SOURCES arena.cpp round_robin.cpp sheet.cpp sides.cpp spreadsheet_text.cpp standings.cpp swiss.cpp
  USES gomoku_matching fmt::fmt PkgConfig::utf8proc)

# Unoptimised, thousands of events are too slow to test.
foreach(target gomoku_matching gomoku_pairing)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Debug>:-O1>)
endforeach()
