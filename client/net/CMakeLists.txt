gomoku_library(client_net SOURCES connection.cpp discovery.cpp session_link.cpp trust.cpp
               USES gomoku_client_session gomoku_proto gomoku_interfaces Boost::headers OpenSSL::SSL Threads::Threads)
