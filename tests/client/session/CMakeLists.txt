gomoku_test(client_session LABEL client
            SOURCES client_test.cpp cues_test.cpp data_download_test.cpp lobby_test.cpp login_test.cpp
                    requests_test.cpp rooms_test.cpp table_test.cpp trace_test.cpp your_games_test.cpp
            USES gomoku_client_session)
target_compile_definitions(client_session_test PRIVATE TRACES="${CMAKE_CURRENT_SOURCE_DIR}/../traces")
