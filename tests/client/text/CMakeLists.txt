gomoku_test(client_text LABEL client SOURCES catalogue_test.cpp wording_test.cpp USES gomoku_client_text)
