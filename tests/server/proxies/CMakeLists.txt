gomoku_pytest(server_proxies LABEL server EXTRA test_real_proxies.py)
