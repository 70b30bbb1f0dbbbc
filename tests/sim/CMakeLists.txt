gomoku_test(simulation LABEL sim SOURCES ledger.cpp results_audit.cpp world.cpp simulation_test.cpp
            USES gomoku_store gomoku_client_session)
