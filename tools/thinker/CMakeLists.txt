gomoku_program(gomoku-thinker SOURCES main.cpp USES gomoku_thinking CLI11::CLI11)
