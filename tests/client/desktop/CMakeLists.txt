if(GOMOKU_WINDOW)
  gomoku_test(client_ui LABEL client SOURCES hosting_test.cpp line_editor_test.cpp ui_test.cpp
              USES gomoku_client_hosting gomoku_client_ui)
endif()
