add_subdirectory(ui)
add_subdirectory(screens)
add_subdirectory(assets)
gomoku_program(gomoku-client SOURCES main.cpp USES gomoku_client_screens CLI11::CLI11 spdlog::spdlog)
