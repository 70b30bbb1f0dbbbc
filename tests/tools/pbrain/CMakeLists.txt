gomoku_pytest(pbrain LABEL common)
