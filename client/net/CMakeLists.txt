gomoku_library(client_net
               SOURCES connection.cpp discovery.cpp line_transport.cpp session_link.cpp target.cpp trust.cpp
                       websocket_transport.cpp wire.cpp
               USES gomoku_client_session gomoku_client_storage gomoku_proto gomoku_interfaces Boost::headers
                    OpenSSL::SSL Threads::Threads)
