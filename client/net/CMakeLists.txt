gomoku_library(client_net SOURCES addresses.cpp connection.cpp discovery.cpp trust.cpp
               USES gomoku_proto gomoku_interfaces Boost::headers OpenSSL::SSL Threads::Threads)
