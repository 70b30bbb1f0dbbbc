gomoku_pytest(server_compatibility LABEL server EXTRA test_on_postgres.py)
