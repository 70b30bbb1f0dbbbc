gomoku_test(gomocup LABEL common SOURCES piped_engine_test.cpp USES gomoku_gomocup)
