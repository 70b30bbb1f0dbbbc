gomoku_pytest(cluster LABEL server EXTRA test_postgres.py test_thinkers.py)
