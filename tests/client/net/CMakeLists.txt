gomoku_test(client_net LABEL client SOURCES addresses_test.cpp connection_test.cpp tls_test.cpp
            USES gomoku_client_net gomoku_server)
