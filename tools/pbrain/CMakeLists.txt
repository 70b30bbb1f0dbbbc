gomoku_program(pbrain-gomoku SOURCES main.cpp session.cpp settings.cpp stones.cpp
               USES gomoku_engine CLI11::CLI11)
