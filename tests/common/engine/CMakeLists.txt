gomoku_test(engine LABEL common SOURCES player_test.cpp USES gomoku_engine)
