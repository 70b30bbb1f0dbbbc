if(GOMOKU_WINDOW)
  gomoku_test(client_ui LABEL client SOURCES line_editor_test.cpp ui_test.cpp USES gomoku_client_ui)
endif()
