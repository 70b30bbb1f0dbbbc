gomoku_test(lessons LABEL common SOURCES lessons_test.cpp USES gomoku_lessons)
