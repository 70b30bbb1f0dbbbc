gomoku_library(client_session
               SOURCES club_view.cpp cues.cpp lookout.cpp room_view.cpp session.cpp session_actions.cpp
                       session_club.cpp
               USES gomoku_proto gomoku_records fmt::fmt)
