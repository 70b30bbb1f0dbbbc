gomoku_library(engine
  SOURCES shape.cpp threat.cpp lines.cpp weights.cpp evaluation.cpp knowledge.cpp pattern_board.cpp tactics.cpp
          hash_table.cpp search.cpp root_search.cpp engine.cpp prover.cpp solver.cpp opening_play.cpp
          oversight.cpp simple_players.cpp player.cpp
          network/network.cpp network/built_in.cpp network/pattern_index.cpp network/feature_map.cpp
          network/network_judge.cpp network/kernels.cpp network/kernels_avx2.cpp network/kernels_avx512.cpp
  USES gomoku_rules Threads::Threads)
# Unoptimised, a search is too slow to test.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)

set(networks "${CMAKE_CURRENT_SOURCE_DIR}/network/weights")
set_source_files_properties(network/built_in.cpp PROPERTIES
  COMPILE_DEFINITIONS GOMOKU_NETWORKS="${networks}"
  OBJECT_DEPENDS "${networks}/freestyle.network;${networks}/standard.network;${networks}/renju.network")
