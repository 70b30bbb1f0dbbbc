gomoku_library(client_screens
               SOURCES app.cpp board_screen.cpp chat_view.cpp dialogs.cpp file_dialog.cpp home.cpp invitation.cpp
                       lobby.cpp my_games.cpp nearby.cpp new_game.cpp obstacle.cpp puzzles.cpp review.cpp
                       review_panels.cpp scribe.cpp settings.cpp study.cpp table.cpp table_cards.cpp
                       table_help.cpp table_tabs.cpp turn_wording.cpp tutorial.cpp visit.cpp wording.cpp
               USES gomoku_client_ui gomoku_client_net gomoku_engine gomoku_server)
