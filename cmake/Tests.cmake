# The functions that declare tests. ThreadSanitizer runs those labelled "server", and only
# `./run test all` runs those labelled "extra".

find_package(GTest REQUIRED)

# Debian's Python modules belong to its own interpreter, which may not be the first on PATH.
find_program(GOMOKU_PYTHON python3 HINTS /usr/bin REQUIRED)

# Searches run at nice 19. Slowed by a sanitizer, they would never end beside other tests at the usual priority.
if(GOMOKU_SANITIZE)
  set(test_launcher nice -n 19)
endif()

# The target <label>_tests builds the test programs with that label.
function(_gomoku_group target label)
  if(NOT TARGET ${label}_tests)
    add_custom_target(${label}_tests)
  endif()
  add_dependencies(${label}_tests ${target})
endfunction()

# gomoku_postgres_test(name command...) runs the command beside a PostgreSQL of its own.
function(gomoku_postgres_test name)
  add_test(NAME ${name} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests"
           COMMAND "${GOMOKU_PYTHON}" -B -m support.postgres ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS extra TIMEOUT 900 COST 100000)
endfunction()

# gomoku_test(name LABEL label [ON_POSTGRES] SOURCES ... USES ...) makes tests/bin/<name>_test from GoogleTest sources.
function(gomoku_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "ON_POSTGRES" "LABEL" "SOURCES;USES")
  add_executable(${name}_test)
  _gomoku_configure(${name}_test SOURCES ${arg_SOURCES}
                    USES ${arg_USES} GTest::gtest_main GTest::gmock nlohmann_json::nlohmann_json)
  target_compile_options(${name}_test PRIVATE ${test_options})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
  # One process runs them all, since starting one under a sanitizer takes longer than most tests do.
  if(arg_ON_POSTGRES)
    gomoku_postgres_test(${name} $<TARGET_FILE:${name}_test>)
  else()
    add_test(NAME ${name} COMMAND ${test_launcher} $<TARGET_FILE:${name}_test>)
  endif()
  set_property(TEST ${name} APPEND PROPERTY LABELS ${arg_LABEL})
  set_property(TEST ${name} PROPERTY TIMEOUT 900)
  _gomoku_group(${name}_test ${arg_LABEL})
endfunction()

# gomoku_pytest(name LABEL label [EXTRA file...]) makes the test <name>.<x> of each test_<x>.py in this folder, so
# that they can run side by side. GOMOKU_BIN names the programs' folder. The EXTRA files are labelled "extra" too.
function(gomoku_pytest name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "LABEL" "EXTRA")
  file(GLOB files RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" CONFIGURE_DEPENDS test_*.py)
  foreach(file IN LISTS files)
    string(REGEX REPLACE "^test_(.*)[.]py$" "${name}.\\1" test "${file}")
    add_test(NAME ${test} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/tests"
             COMMAND ${test_launcher} "${GOMOKU_PYTHON}" -B -m pytest -q -rs -p no:cacheprovider
                     "${CMAKE_CURRENT_SOURCE_DIR}/${file}")
    # The longest files start first, so that none is left to run alone at the end.
    file(SIZE "${CMAKE_CURRENT_SOURCE_DIR}/${file}" size)
    set_tests_properties(${test} PROPERTIES LABELS ${arg_LABEL} TIMEOUT 900 COST ${size} ENVIRONMENT
                         "GOMOKU_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${PROJECT_SOURCE_DIR}")
    if(file IN_LIST arg_EXTRA)
      set_property(TEST ${test} APPEND PROPERTY LABELS extra)
    endif()
  endforeach()
endfunction()

# gomoku_node_test(name LABEL label [APART]) runs this folder's *.test.ts as the test <name>, or with APART each
# <x>.test.ts as <name>.<x>. A sanitizer sees nothing of them but the server, which has tests of its own.
function(gomoku_node_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "APART" "LABEL" "")
  if(GOMOKU_SANITIZE)
    return()
  endif()
  file(GLOB files CONFIGURE_DEPENDS *.test.ts)
  if(NOT arg_APART)
    _gomoku_add_node_test(${name} ${arg_LABEL} ${files})
    return()
  endif()
  foreach(file IN LISTS files)
    cmake_path(GET file STEM stem)
    _gomoku_add_node_test(${name}.${stem} ${arg_LABEL} "${file}")
  endforeach()
endfunction()

function(_gomoku_add_node_test test label)
  add_test(NAME ${test} WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
           COMMAND node --import tsx --test --test-reporter=spec ${ARGN})
  file(SIZE "${ARGV2}" size)
  set_tests_properties(${test} PROPERTIES LABELS ${label} TIMEOUT 900 COST ${size} ENVIRONMENT
                       "GOMOKU_BIN=${PROJECT_BINARY_DIR}/bin;GOMOKU_PYTHON=${GOMOKU_PYTHON}")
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
