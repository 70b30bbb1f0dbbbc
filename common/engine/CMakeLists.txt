gomoku_library(engine
  SOURCES engine.cpp
          board/shape.cpp board/threat.cpp board/lines.cpp board/knowledge.cpp board/pattern_board.cpp
          eval/weights.cpp eval/evaluation.cpp eval/table_judge.cpp
          search/tactics.cpp search/hash_table.cpp search/search.cpp search/root_search.cpp search/prover.cpp
          search/proof_numbers.cpp search/solver.cpp
          levels/opening_play.cpp levels/oversight.cpp levels/simple_players.cpp levels/player.cpp
          nnue/pattern_index.cpp nnue/feature_map.cpp nnue/network_judge.cpp nnue/kernels.cpp
  USES gomoku_rules)
# Unoptimised, a search is too slow to test.
target_compile_options(gomoku_engine PRIVATE $<$<CONFIG:Debug>:-O1>)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL "wasm32")
  target_sources(gomoku_engine PRIVATE nnue/kernels_simd128.cpp)
  return()
endif()

target_sources(gomoku_engine PRIVATE nnue/network.cpp nnue/built_in.cpp
               nnue/kernels_avx2.cpp nnue/kernels_avx512.cpp nnue/kernels_neon.cpp)
target_link_libraries(gomoku_engine PUBLIC Threads::Threads)
set(networks "${CMAKE_CURRENT_SOURCE_DIR}/nnue/weights")
file(GLOB network_files "${networks}/*.network")
set_source_files_properties(nnue/built_in.cpp PROPERTIES
  COMPILE_DEFINITIONS GOMOKU_NETWORKS="${networks}"
  OBJECT_DEPENDS "${network_files}")
