gomoku_library(client_net SOURCES addresses.cpp connection.cpp trust.cpp
               USES gomoku_proto Boost::headers OpenSSL::SSL Threads::Threads)
