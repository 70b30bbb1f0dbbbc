gomoku_test(client_storage LABEL client SOURCES link_test.cpp profile_test.cpp USES gomoku_client_storage)
