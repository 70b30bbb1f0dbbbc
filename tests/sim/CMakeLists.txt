# Libraries, unlike tests, are optimised. There are two so that they build side by side.
gomoku_library(sim_checks SOURCES history.cpp observer.cpp tally.cpp wire.cpp promises/changes.cpp
                                  promises/clock_promise.cpp promises/club_changes.cpp promises/follow_promise.cpp
                                  promises/my_games_promise.cpp promises/privacy_promise.cpp
                                  promises/moderation_changes.cpp promises/powers_promise.cpp
                                  promises/rating_promise.cpp promises/seating_promise.cpp
                                  promises/slow_game_promise.cpp promises/standings_promise.cpp
                                  promises/storage_promise.cpp promises/study_promise.cpp
                                  promises/tournament_promise.cpp
               USES gomoku_store)
gomoku_library(sim SOURCES machine.cpp memory_disk.cpp storage.cpp time_lapse.cpp world.cpp clients/client.cpp
                           clients/raw_client.cpp clients/request_maker.cpp clients/session_client.cpp
                           clients/moderation_request_maker.cpp
                           clients/study_request_maker.cpp clients/tournament_request_maker.cpp
               USES gomoku_sim_checks gomoku_client_session gomoku_postgres)

if(NOT GOMOKU_SANITIZE)
  gomoku_program(gomoku-simulate SOURCES main.cpp USES gomoku_sim CLI11::CLI11)
endif()
gomoku_test(simulation LABEL sim SOURCES planted_faults_test.cpp simulation_test.cpp USES gomoku_sim)
if(NOT GOMOKU_SANITIZE)
  gomoku_postgres_test(simulation.postgres $<TARGET_FILE:gomoku-simulate> --faults 7000)
endif()
