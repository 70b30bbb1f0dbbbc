gomoku_library(client_model
               SOURCES line_editor.cpp link.cpp profile.cpp room_view.cpp session.cpp session_actions.cpp tr.cpp
               USES gomoku_proto gomoku_records fmt::fmt)
