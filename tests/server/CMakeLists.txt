gomoku_test(server LABEL server
            SOURCES core/clocks_test.cpp core/offers_test.cpp core/durability_test.cpp core/limits_test.cpp
                    core/ai_seat_test.cpp core/club_test.cpp core/glicko_test.cpp
                    store/store_test.cpp workers/search_pool_test.cpp workers/thread_priority_test.cpp
                    app/config_test.cpp
            USES gomoku_server)
