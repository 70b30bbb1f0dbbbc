gomoku_pytest(cli LABEL client)
