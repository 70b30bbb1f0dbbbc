# Clang parses the headers that most targets include only once. g++ gains nothing from this, so the builds that use it
# also show that each file includes what it needs.

function(_gomoku_precompile target header)
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(${target} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  target_precompile_headers(${target} PRIVATE "${PROJECT_SOURCE_DIR}/cmake/precompiled/${header}")
  target_link_libraries(${target} PRIVATE fmt::fmt nlohmann_json::nlohmann_json ${ARGN})
  # Some libraries add this flag, and a header must be precompiled with the same ones as its users have.
  target_compile_options(${target} PRIVATE -pthread)
endfunction()

find_package(GTest REQUIRED)
_gomoku_precompile(precompiled libraries.hpp)
_gomoku_precompile(precompiled_for_tests test_libraries.hpp GTest::gmock)
target_compile_options(precompiled_for_tests PRIVATE ${test_options})

get_property(targets GLOBAL PROPERTY GOMOKU_TARGETS)
foreach(target IN LISTS targets)
  get_target_property(options ${target} COMPILE_OPTIONS)
  if(options MATCHES "-O[123s]")
    continue()
  endif()
  target_compile_options(${target} PRIVATE -pthread)
  if(target MATCHES "_test$")
    target_precompile_headers(${target} REUSE_FROM precompiled_for_tests)
  else()
    target_precompile_headers(${target} REUSE_FROM precompiled)
  endif()
endforeach()
