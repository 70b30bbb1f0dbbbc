target_sources(gomoku_client_screens PRIVATE
               encoding_dialog.cpp lessons.cpp my_games.cpp puzzles.cpp review.cpp review_panels.cpp study.cpp)
