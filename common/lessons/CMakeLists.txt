gomoku_library(lessons SOURCES exercise.cpp lessons.cpp USES gomoku_coach)
