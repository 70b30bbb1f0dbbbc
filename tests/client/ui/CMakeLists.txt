if(GOMOKU_WINDOW)
  gomoku_test(client_ui LABEL client SOURCES ui_test.cpp USES gomoku_client_ui)
endif()
