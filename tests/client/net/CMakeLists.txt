gomoku_test(client_net LABEL client SOURCES connection_test.cpp tls_test.cpp websocket_test.cpp
            USES gomoku_client_net gomoku_server)
