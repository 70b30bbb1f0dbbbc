gomoku_test(coach LABEL common SOURCES puzzle_test.cpp review_test.cpp USES gomoku_coach gomoku_files)
target_compile_definitions(coach_test PRIVATE STARTER_PUZZLES="${PROJECT_SOURCE_DIR}/client/desktop/assets/puzzles.txt")
