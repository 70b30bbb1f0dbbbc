gomoku_test(pairing LABEL pairing
            SOURCES arena_test.cpp published_tables_test.cpp round_robin_test.cpp sheet_test.cpp standings_test.cpp
                    swiss_properties_test.cpp swiss_test.cpp
            USES gomoku_pairing)
