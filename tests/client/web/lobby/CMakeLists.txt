gomoku_node_test(page_lobby LABEL page)
