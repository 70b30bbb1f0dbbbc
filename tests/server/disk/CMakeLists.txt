gomoku_pytest(server_disk LABEL server)
