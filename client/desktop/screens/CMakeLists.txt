target_sources(gomoku_client_screens PRIVATE
               board_screen.cpp chat_view.cpp club_wording.cpp names.cpp obstacle.cpp turn_wording.cpp wording.cpp
               dialogs/account.cpp dialogs/dialogs.cpp dialogs/form.cpp dialogs/host_tools.cpp dialogs/nearby.cpp
               dialogs/people_dialogs.cpp dialogs/player_dialog.cpp dialogs/settings.cpp
               home/home.cpp home/new_game.cpp
               lobby/lists.cpp lobby/lobby.cpp lobby/pairing.cpp
               table/invitation.cpp table/table.cpp table/table_cards.cpp table/table_help.cpp table/table_tabs.cpp)
include(dialogs/file_dialog.cmake)
add_subdirectory(study)
