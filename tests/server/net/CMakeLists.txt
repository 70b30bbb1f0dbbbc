gomoku_test(server_net LABEL server SOURCES line_splitter_test.cpp pictures_test.cpp polled_socket_test.cpp
            proxies_test.cpp scheduler_test.cpp send_queue_test.cpp USES gomoku_net)
