find_package(rapidcheck REQUIRED)

gomoku_test(rules LABEL common
  SOURCES point_test.cpp win_table_test.cpp position_test.cpp renju_test.cpp opening_test.cpp game_test.cpp
          clock_test.cpp properties_test.cpp public_rulings_test.cpp
  USES gomoku_rules rapidcheck)
