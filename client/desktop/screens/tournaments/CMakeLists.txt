target_sources(gomoku_client_screens PRIVATE
               at_table.cpp boards.cpp cross_table.cpp entrant_dialog.cpp export_dialog.cpp new_tournament.cpp
               organiser_dialogs.cpp poster.cpp side_cards.cpp standings.cpp tournament_list.cpp tournament_pass.cpp
               tournament_screen.cpp wall.cpp wording.cpp)
