gomoku_pytest(server_integration LABEL server)
