gomoku_test(engine LABEL common SOURCES pattern_board_test.cpp engine_test.cpp solver_test.cpp player_test.cpp
                                        network_test.cpp
            USES gomoku_engine)
