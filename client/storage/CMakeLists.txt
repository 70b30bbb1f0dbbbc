gomoku_library(client_storage SOURCES game_library.cpp link.cpp profile.cpp token_keeper.cpp
               USES gomoku_client_text gomoku_proto)
