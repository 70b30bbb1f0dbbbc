gomoku_library(gomocup SOURCES piped_engine.cpp)
