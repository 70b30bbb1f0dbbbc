gomoku_node_test(page LABEL page APART)
