gomoku_library(coach SOURCES analyst.cpp plies.cpp puzzle.cpp puzzle_file.cpp review.cpp threats.cpp verdict.cpp
               USES gomoku_engine gomoku_records)
