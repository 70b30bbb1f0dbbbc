gomoku_pytest(engine_bench LABEL common)
