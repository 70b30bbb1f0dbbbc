gomoku_library(server SOURCES config.cpp metrics.cpp own_keys.cpp server.cpp
               USES gomoku_net gomoku_store gomoku_workers tomlplusplus::tomlplusplus)
gomoku_program(gomoku-server SOURCES main.cpp USES gomoku_server CLI11::CLI11)
