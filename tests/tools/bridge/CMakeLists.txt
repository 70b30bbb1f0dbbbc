gomoku_pytest(bridge LABEL client)
