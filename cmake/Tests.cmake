# The functions that declare tests. Labels choose what each sanitizer build runs.

find_package(GTest REQUIRED)
include(GoogleTest)

# Debian's Python modules belong to its own interpreter, which may not be the first on PATH.
find_program(GOMOKU_PYTHON python3 HINTS /usr/bin REQUIRED)

# gomoku_test(name LABEL label SOURCES ... USES ...) makes tests/bin/<name>_test from GoogleTest sources.
function(gomoku_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "SOURCES;USES")
  add_executable(${name}_test)
  _gomoku_configure(${name}_test SOURCES ${arg_SOURCES}
                    USES ${arg_USES} GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
  # Optimising assertion macros takes far longer than running them.
  target_compile_options(${name}_test PRIVATE -O0)
  if(GOMOKU_SANITIZE MATCHES undefined)
    # Nor are those macros worth a check on every member access.
    target_compile_options(${name}_test PRIVATE -fno-sanitize=null,alignment,vptr)
  endif()
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  gtest_discover_tests(${name}_test DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       PROPERTIES LABELS ${arg_LABEL} TIMEOUT 300)
endfunction()

# gomoku_pytest(name LABEL label) runs pytest on this folder, with the programs' folder in GOMOKU_BIN.
function(gomoku_pytest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "")
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests"
           COMMAND "${GOMOKU_PYTHON}" -B -m pytest -q -rs -p no:cacheprovider "${CMAKE_CURRENT_SOURCE_DIR}")
  set_tests_properties(${name} PROPERTIES LABELS ${arg_LABEL} TIMEOUT 900
                       ENVIRONMENT "GOMOKU_BIN=${PROJECT_BINARY_DIR}/bin")
endfunction()

# gomoku_fuzzer(name SOURCES ... USES ...) makes bin/fuzz-<name>. Plain builds only compile and lint it.
function(gomoku_fuzzer name)
  if(GOMOKU_FUZZ)
    add_executable(fuzz-${name})
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  elseif(GOMOKU_SANITIZE)
    return()
  else()
    add_library(fuzz-${name} OBJECT)
  endif()
  _gomoku_configure(fuzz-${name} ${ARGN})
endfunction()
