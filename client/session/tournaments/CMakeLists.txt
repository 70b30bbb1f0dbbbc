target_sources(gomoku_client_session PRIVATE
               board_calls.cpp entrant_query.cpp plan_setup.cpp shown_tournament.cpp standings_return.cpp
               tournament_actions.cpp tournament_export.cpp wall.cpp)
