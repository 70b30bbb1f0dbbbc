gomoku_program(gomoku-cli SOURCES main.cpp games.cpp diagram.cpp show.cpp convert.cpp solve.cpp
               USES gomoku_engine gomoku_records CLI11::CLI11 nlohmann_json::nlohmann_json)
