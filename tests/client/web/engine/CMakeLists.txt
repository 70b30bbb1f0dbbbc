gomoku_node_test(page_engine LABEL page)
