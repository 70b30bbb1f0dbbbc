gomoku_program(engine-bench
  SOURCES main.cpp tally.cpp match.cpp piped_engine.cpp self_play.cpp regression.cpp samples.cpp fit.cpp tune.cpp
          speed.cpp puzzles.cpp
  USES gomoku_engine CLI11::CLI11 fmt::fmt nlohmann_json::nlohmann_json)
gomoku_pytest(engine_bench LABEL common)
