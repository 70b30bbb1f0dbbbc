gomoku_test(engine LABEL common
  SOURCES engine_test.cpp board/pattern_board_test.cpp search/solver_test.cpp levels/player_test.cpp
          nnue/network_test.cpp
  USES gomoku_engine)
