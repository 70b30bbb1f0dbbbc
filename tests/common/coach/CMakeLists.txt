gomoku_test(coach LABEL common SOURCES puzzle_test.cpp review_test.cpp USES gomoku_coach)
target_compile_definitions(coach_test PRIVATE STARTER_PUZZLES="${PROJECT_SOURCE_DIR}/client/desktop/assets/puzzles.txt")

gomoku_program(make-puzzles SOURCES make_puzzles.cpp USES gomoku_coach)
set_target_properties(make-puzzles PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests/bin")
