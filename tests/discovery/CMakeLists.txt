gomoku_program(gomoku-find-hosts SOURCES find_hosts.cpp USES gomoku_client_net)
gomoku_pytest(discovery LABEL discovery)
