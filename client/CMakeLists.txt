add_subdirectory(cli)
add_subdirectory(model)
add_subdirectory(net)

if(GOMOKU_WINDOW)
  add_subdirectory(ui)
  add_subdirectory(screens)
  gomoku_program(gomoku-client SOURCES main.cpp USES gomoku_client_screens CLI11::CLI11 spdlog::spdlog)
endif()
