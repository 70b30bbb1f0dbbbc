gomoku_program(make-puzzles SOURCES main.cpp USES gomoku_coach)
