gomoku_test(client_model LABEL client
            SOURCES catalogue_test.cpp cues_test.cpp line_editor_test.cpp link_test.cpp profile_test.cpp session_test.cpp
                    wording_test.cpp
            USES gomoku_client_model)
