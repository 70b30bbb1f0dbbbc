gomoku_library(client_text SOURCES catalogue.cpp coach_wording.cpp file_wording.cpp long_text.cpp tr.cpp
               USES gomoku_coach gomoku_records fmt::fmt)
