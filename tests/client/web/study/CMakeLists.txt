gomoku_node_test(page_study LABEL page)
