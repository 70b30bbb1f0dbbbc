gomoku_library(interfaces SOURCES interfaces.cpp subnets.cpp)
