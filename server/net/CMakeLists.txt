gomoku_library(net SOURCES line_splitter.cpp certificate.cpp connection.cpp network.cpp
               responder.cpp status_port.cpp
               USES gomoku_core gomoku_interfaces Boost::headers OpenSSL::SSL spdlog::spdlog Threads::Threads)
