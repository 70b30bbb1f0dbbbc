cmake_minimum_required(VERSION 3.25)
project(Gomoku VERSION 0.1.0 LANGUAGES CXX)

option(GOMOKU_WINDOW "Build the window (needs SFML, Pango and Cairo)" ON)
option(GOMOKU_SERVER_ONLY "Build nothing but the server and the thinker, which need the fewest libraries" OFF)
option(GOMOKU_TESTS "Build the tests and benchmarks" OFF)
option(GOMOKU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(GOMOKU_WERROR "Treat warnings as errors" OFF)
option(GOMOKU_PRECOMPILE "Share precompiled headers between targets (needs Clang)" OFF)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(cmake/Targets.cmake)

add_subdirectory(client/web)

if(GOMOKU_SERVER_ONLY)
  # A library that is missing from this list is then an error at once, and not when linking.
  set(CMAKE_LINK_LIBRARIES_ONLY_TARGETS ON)
  foreach(folder common/rules common/engine common/sharing common/net proto server tools/thinker)
    add_subdirectory(${folder})
  endforeach()
  return()
endif()

add_subdirectory(common)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)
add_subdirectory(tools)
include(cmake/Packages.cmake)

if(GOMOKU_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GOMOKU_PRECOMPILE)
  include(cmake/Precompiled.cmake)
endif()
