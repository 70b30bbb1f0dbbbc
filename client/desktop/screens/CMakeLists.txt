gomoku_library(client_screens
               SOURCES account.cpp app.cpp app_club.cpp board_screen.cpp chat_view.cpp club_wording.cpp
                       dialogs.cpp file_dialog.cpp form.cpp home.cpp host_tools.cpp invitation.cpp lists.cpp
                       lobby.cpp my_games.cpp names.cpp nearby.cpp new_game.cpp obstacle.cpp pairing.cpp
                       people_dialogs.cpp player_dialog.cpp puzzles.cpp review.cpp review_panels.cpp
                       scribe.cpp settings.cpp study.cpp table.cpp table_cards.cpp table_help.cpp
                       table_tabs.cpp turn_wording.cpp tutorial.cpp visit.cpp wording.cpp
               USES gomoku_client_ui gomoku_client_net gomoku_engine gomoku_server)
