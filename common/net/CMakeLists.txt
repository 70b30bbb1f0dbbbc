gomoku_library(interfaces SOURCES interfaces.cpp own_addresses.cpp subnets.cpp)
