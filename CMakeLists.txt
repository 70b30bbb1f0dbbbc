cmake_minimum_required(VERSION 3.25)
project(Gomoku VERSION 0.1.0 LANGUAGES CXX)

option(GOMOKU_WINDOW "Build the window (needs SFML, Pango and Cairo)" ON)
option(GOMOKU_TESTS "Build the tests and benchmarks" OFF)
option(GOMOKU_FUZZ "Build the libFuzzer targets (needs Clang)" OFF)
option(GOMOKU_WERROR "Treat warnings as errors" OFF)
set(GOMOKU_SANITIZE "" CACHE STRING "Sanitizers, as for -fsanitize=")

include(cmake/Targets.cmake)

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
