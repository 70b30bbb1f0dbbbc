gomoku_test(server_reach LABEL server SOURCES diagnosis_test.cpp port_keeper_test.cpp site_test.cpp USES gomoku_reach)
gomoku_pytest(reach LABEL server EXTRA test_miniupnpd.py test_odd_routers.py)
