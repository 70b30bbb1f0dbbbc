gomoku_test(client_model LABEL client
            SOURCES line_editor_test.cpp link_test.cpp profile_test.cpp session_test.cpp
            USES gomoku_client_model)
