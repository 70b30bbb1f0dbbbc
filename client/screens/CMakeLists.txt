gomoku_library(client_screens
               SOURCES app.cpp board_screen.cpp chat_view.cpp dialogs.cpp file_dialog.cpp home.cpp invitation.cpp
                       lobby.cpp new_game.cpp obstacle.cpp study.cpp table.cpp table_cards.cpp table_tabs.cpp
                       turn_wording.cpp visit.cpp wording.cpp
               USES gomoku_client_ui gomoku_client_net gomoku_engine gomoku_server)
