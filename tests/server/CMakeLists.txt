# These start no thread, so ThreadSanitizer leaves them out.
gomoku_test(server_core LABEL server_core
            SOURCES core/durability_test.cpp core/export/data_export_test.cpp core/farewell_test.cpp
                    core/housekeeping_test.cpp core/limits_test.cpp core/lobby/lobby_feed_test.cpp
                    core/lobby/seeks_test.cpp core/lobby/slow_invitations_test.cpp core/moderation/powers_test.cpp
                    core/moderation/recovery_test.cpp core/moderation/reports_test.cpp
                    core/moderation/sanctions_test.cpp core/people/account_eraser_test.cpp core/people/club_test.cpp
                    core/people/fair_moderation_test.cpp core/people/followers_test.cpp core/people/following_test.cpp
                    core/people/password_job_test.cpp core/previews_test.cpp core/ratings/glicko_test.cpp
                    core/ratings/ratings_test.cpp core/reads_test.cpp core/reconfiguring_test.cpp
                    core/rooms/ai_seat_test.cpp core/rooms/byo_yomi_and_odds_test.cpp core/rooms/clocks_test.cpp
                    core/rooms/game_starter_test.cpp core/rooms/interruptions_test.cpp core/rooms/leftovers_test.cpp
                    core/rooms/my_games_test.cpp core/rooms/offers_test.cpp core/rooms/results_test.cpp
                    core/rooms/shared_board_test.cpp core/rooms/slow_games_test.cpp core/rooms/spectators_test.cpp
                    core/rooms/table_talk_test.cpp core/rooms/tournament_games_test.cpp core/running_clock_test.cpp
                    core/tournaments/arena_test.cpp core/tournaments/entering_test.cpp core/tournaments/rounds_test.cpp
                    core/tournaments/rulings_test.cpp core/tournaments/storing_test.cpp
                    core/tournaments/waiting_test.cpp core/tournaments/watching_test.cpp store/store_test.cpp
            USES gomoku_postgres gomoku_server)
if(NOT GOMOKU_SANITIZE)
  gomoku_postgres_test(server_core.postgres $<TARGET_FILE:server_core_test>)
endif()

gomoku_test(postgres_store LABEL server ON_POSTGRES SOURCES postgres/postgres_store_test.cpp USES gomoku_postgres)

gomoku_test(server LABEL server
            SOURCES app/backup_shelf_test.cpp app/config_test.cpp app/invitations_test.cpp workers/search_pool_test.cpp
                    workers/search_schedule_test.cpp workers/thread_priority_test.cpp thinking/dispatcher_test.cpp
            USES gomoku_server gomoku_thinking)
