gomoku_program(gomoku-cli SOURCES main.cpp games.cpp diagram.cpp show.cpp convert.cpp solve.cpp review.cpp
               USES gomoku_client_model CLI11::CLI11 nlohmann_json::nlohmann_json)
