gomoku_test(client_session LABEL client SOURCES cues_test.cpp session_test.cpp USES gomoku_client_session)
