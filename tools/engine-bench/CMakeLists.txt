gomoku_program(engine-bench
  SOURCES main.cpp self_play.cpp detours.cpp speed.cpp puzzles.cpp
          matches/tally.cpp matches/match.cpp matches/ladder.cpp matches/engine_pair.cpp matches/tune.cpp
          learning/regression.cpp learning/samples.cpp learning/fit.cpp learning/weights_file.cpp
          learning/lessons.cpp learning/calibration.cpp
  USES gomoku_coach gomoku_engine gomoku_gomocup gomoku_lesson_file CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
# Fused multiplication would give the fit other last digits on other processors.
target_compile_options(engine-bench PRIVATE -ffp-contract=off)
