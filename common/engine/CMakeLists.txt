gomoku_library(engine SOURCES player.cpp simple_players.cpp USES gomoku_rules Threads::Threads)
# Unoptimised, a search is too slow to test.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)
