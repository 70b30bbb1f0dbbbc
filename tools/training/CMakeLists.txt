gomoku_library(lesson_file SOURCES lesson_file.cpp USES gomoku_engine)
gomoku_library(training
  SOURCES positions.cpp layers.cpp gradient.cpp line_factors.cpp student.cpp
  USES gomoku_lesson_file)
# It only ever runs where it was built, and is several times as fast with the processor's own vectors.
set(fast -O3 -march=native -ffast-math)
if(CMAKE_SYSTEM_PROCESSOR STREQUAL "x86_64" AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  list(APPEND fast -mprefer-vector-width=512 -mmove-max=512 -mstore-max=512)
endif()
target_compile_options(gomoku_training PRIVATE "$<IF:$<CONFIG:Debug>,-O1,${fast}>")
gomoku_program(train-network SOURCES main.cpp USES gomoku_training CLI11::CLI11 fmt::fmt)
# generations.py runs both.
add_dependencies(train-network engine-bench)
