# Settings that every target shares, and the functions that declare one.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
# Parsing Asio, JSON and GoogleTest dominates the build, so a unity build takes a target whole.
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release)
endif()

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER "${CCACHE}")
endif()

find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(Boost 1.81 REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(tomlplusplus REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # g++ 12 raises these falsely inside std::string and std::optional (GCC bugs 105329 and 80635).
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
else()
  # Clang raises this inside the std::stable_sort of g++ 12's library.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(GOMOKU_SANITIZE)
  add_compile_options(-fsanitize=${GOMOKU_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${GOMOKU_SANITIZE})
endif()
if(GOMOKU_SANITIZE MATCHES address AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
  # As under g++ 12, frames stay on the real stack, which is quicker to compile and to run.
  add_compile_options(-fsanitize-address-use-after-return=never)
endif()
if(GOMOKU_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

# Optimising assertion macros takes far longer than running them, and they are not worth a check on every member access.
set(test_options -O0)
if(GOMOKU_SANITIZE MATCHES undefined)
  list(APPEND test_options -fno-sanitize=null,alignment,vptr)
endif()

function(_gomoku_configure target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  target_sources(${target} PRIVATE ${arg_SOURCES})
  target_include_directories(${target} PUBLIC "${PROJECT_SOURCE_DIR}")
  target_link_libraries(${target} PUBLIC ${arg_USES})
  set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${GOMOKU_WERROR})
  set_property(GLOBAL APPEND PROPERTY GOMOKU_TARGETS ${target})
endfunction()

# gomoku_library(name SOURCES ... USES ...) makes the static library gomoku_<name>.
function(gomoku_library name)
  add_library(gomoku_${name} STATIC)
  _gomoku_configure(gomoku_${name} ${ARGN})
endfunction()

# gomoku_program(name SOURCES ... USES ...) makes bin/<name>, which knows GOMOKU_VERSION.
function(gomoku_program name)
  add_executable(${name})
  _gomoku_configure(${name} ${ARGN})
  target_compile_definitions(${name} PRIVATE GOMOKU_VERSION="${PROJECT_VERSION}")
endfunction()
