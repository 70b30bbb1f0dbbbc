gomoku_library(engine
  SOURCES shape.cpp threat.cpp lines.cpp weights.cpp evaluation.cpp knowledge.cpp pattern_board.cpp tactics.cpp
          hash_table.cpp search.cpp root_search.cpp engine.cpp prover.cpp solver.cpp opening_play.cpp
          oversight.cpp simple_players.cpp player.cpp
  USES gomoku_rules Threads::Threads)
# Unoptimised, a search is too slow to test.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)
