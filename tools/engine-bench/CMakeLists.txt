gomoku_program(engine-bench
  SOURCES main.cpp tally.cpp match.cpp self_play.cpp regression.cpp samples.cpp fit.cpp tune.cpp
          weights_file.cpp ladder.cpp speed.cpp puzzles.cpp detours.cpp lessons.cpp duellists.cpp opinion.cpp
          calibration.cpp
  USES gomoku_coach gomoku_engine gomoku_gomocup CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
# Fused multiplication would give the fit other last digits on other processors.
target_compile_options(engine-bench PRIVATE -ffp-contract=off)
