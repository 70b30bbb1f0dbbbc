gomoku_library(client_model
               SOURCES catalogue.cpp coach_wording.cpp cues.cpp game_library.cpp line_editor.cpp link.cpp
                       profile.cpp room_view.cpp session.cpp session_actions.cpp session_club.cpp
                       club_view.cpp file_wording.cpp long_text.cpp lookout.cpp token_keeper.cpp tr.cpp
               USES gomoku_proto gomoku_coach gomoku_records fmt::fmt)
