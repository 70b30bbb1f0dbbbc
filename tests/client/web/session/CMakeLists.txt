gomoku_node_test(page_session LABEL page)
