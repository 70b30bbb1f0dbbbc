target_sources(client_session_test PRIVATE board_calls_test.cpp export_test.cpp tournament_test.cpp wall_test.cpp)
